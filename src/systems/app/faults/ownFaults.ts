// A page also runs other people's scripts, such as adverts and extensions. Their faults do not stop the game.
import Phaser from 'phaser';

const { PRE_STEP, POST_RENDER } = Phaser.Core.Events;

/** The addresses of the scripts in an error's stack, from the one that threw it outwards. */
function scriptsOf(error: unknown): string[] {
  const { stack, message } = Object(error);
  return (
    String(stack)
      .replace(message, '')
      .match(/[\w-]+:\/\/\S+/g) ?? []
  );
}

/** Tells of each exception and rejection that is the game's own. */
export function watchOwnFaults(game: Phaser.Game, onFault: (error: unknown) => void): void {
  const home = new URL('.', location.href).href;
  let isInFrame = false;
  game.events.on(PRE_STEP, () => (isInFrame = true)).on(POST_RENDER, () => (isInFrame = false));

  window.addEventListener('error', ({ error, message, filename }) => {
    // Storage refuses another's script by way of our patch, so a refusal belongs to whoever asked.
    const script = (error instanceof DOMException && scriptsOf(error).at(-1)) || filename;
    if (error && script.startsWith(home)) onFault(error);
    // Whoever threw it, an exception that has cut one of the game's frames short has stopped Phaser.
    else queueMicrotask(() => isInFrame && onFault(error ?? message));
  });
  window.addEventListener('unhandledrejection', ({ reason }) => {
    // A DOMException is the browser saying no, as to sound.
    if (!(reason instanceof DOMException) && scriptsOf(reason)[0]?.startsWith(home))
      onFault(reason);
  });
}
