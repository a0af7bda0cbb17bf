// For the dev server alone. tools/assets/live.ts says when a .sfxr file has been saved.
import { say, unsay } from './say';

const SHOWN_MS = 2500;

/**
 * Plays each sound as it is saved. It goes around Phaser, which is silent while the editor has the
 * focus, and which would make the sound a part of the run.
 */
export function playSavedSounds(): void {
  const speaker = new Audio();
  import.meta.hot?.on('assets:play', async ({ name, url }: { name: string; url: string }) => {
    // Safari plays from an address only if the server can send a part of the file.
    const sound = await (await fetch(url)).blob();
    URL.revokeObjectURL(speaker.src);
    speaker.src = URL.createObjectURL(sound);
    try {
      await speaker.play();
      say(`Playing ${name}.`, SHOWN_MS);
    } catch (error) {
      const cause = (error as Error).name;
      if (cause === 'NotAllowedError') playAtClick(speaker, name);
      else if (cause !== 'AbortError') say(`${name} could not be played. ${error}`, SHOWN_MS);
    }
  });
}

/** A browser allows no sound until the page has been clicked. */
function playAtClick(speaker: HTMLAudioElement, name: string): void {
  const hint = `Click the game to hear ${name}.`;
  say(hint);
  const play = (): void => {
    unsay(hint);
    void speaker.play();
  };
  window.addEventListener('pointerup', play, { once: true });
}
