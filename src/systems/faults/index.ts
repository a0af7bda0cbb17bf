import type Phaser from 'phaser';
import { queuedOperations, setProcessing } from '../loop/internals';
import { downloadReplay } from '../replay';
import { playedRun, pluginsOf } from '../scenes';
import { t } from '../words';

const findDialog = (): HTMLDialogElement | null => document.querySelector('#fault');

/** An exception stops Phaser for good, with nothing on screen. This shows it in index.html's #fault. */
export function showFaults(game: Phaser.Game): void {
  const dialog = findDialog()!;
  const [saveReplay] = dialog.querySelectorAll('button');
  const report = dialog.querySelector('pre')!;

  const show = (error: unknown): void => {
    if (dialog.open) return; // the first fault is the cause of the rest
    const run = playedRun(game);
    const { scene } = run ?? {};
    report.textContent =
      (scene ? `In scene ${scene.scene.key}, at tick ${run!.tick}:\n` : '') + String(error);
    saveReplay.hidden = !scene;
    saveReplay.onclick = () => scene && downloadReplay(pluginsOf(scene).replay.recording());
    for (const line of dialog.querySelectorAll('strong, button'))
      line.textContent = t(line.textContent.trim());
    dialog.show();
    game.pause();
    game.sound?.pauseAll();
    if (game.input.keyboard) game.input.keyboard.enabled = false; // the buttons need the keys
    import.meta.hot?.send('fault:locate', (error as Partial<Error>)?.stack);
  };
  import.meta.hot?.on('fault:place', (place: string) => report.append(`\n${place}`));

  // An error event with no error is from a browser extension, or a ResizeObserver's remark.
  window.addEventListener('error', ({ error }) => error && show(error));
  // A DOMException is the browser saying no, to fullscreen or to sound. The game can go on.
  window.addEventListener('unhandledrejection', ({ reason }) => {
    if (!(reason instanceof DOMException)) show(reason);
  });
}

/** For the dev tools: gets the game going again after a fault, ready for a run to be started. */
export function clearFault(game: Phaser.Game): void {
  const dialog = findDialog();
  if (!dialog?.open) return;
  dialog.close();
  queuedOperations(game.scene).length = 0; // or a `create` that threw would run again
  setProcessing(game.scene, false);
  game.resume();
  game.sound?.resumeAll();
  if (game.input.keyboard) game.input.keyboard.enabled = true;
  // An exception in a frame keeps Phaser from asking for the next.
  game.loop.raf.stop();
  game.loop.raf.start(game.loop.step.bind(game.loop), false, 0);
}
