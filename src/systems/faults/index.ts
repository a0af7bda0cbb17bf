import type Phaser from 'phaser';
import { downloadReplay } from '../replay';
import { currentRun, pluginsOf } from '../scenes';

/** An exception stops Phaser for good, with nothing on screen. This shows it in index.html's #fault. */
export function showFaults(game: Phaser.Game): void {
  const dialog = document.querySelector<HTMLDialogElement>('#fault')!;
  const [saveReplay] = dialog.querySelectorAll('button');

  const show = (error: unknown): void => {
    if (dialog.open) return; // the first fault is the cause of the rest
    const run = currentRun(game);
    dialog.querySelector('pre')!.textContent =
      (run ? `In scene ${run.scene.key}, at tick ${run.loop.tick}:\n` : '') + String(error);
    saveReplay.hidden = !run;
    saveReplay.onclick = () => run && downloadReplay(pluginsOf(run).replay.recording());
    dialog.show();
    game.pause();
    game.sound?.pauseAll();
    if (game.input.keyboard) game.input.keyboard.enabled = false; // the buttons need the keys
  };

  // An error event with no error is from a browser extension, or a ResizeObserver's remark.
  window.addEventListener('error', ({ error }) => error && show(error));
  // A DOMException is the browser saying no, to fullscreen or to sound. The game can go on.
  window.addEventListener('unhandledrejection', ({ reason }) => {
    if (!(reason instanceof DOMException)) show(reason);
  });
}
