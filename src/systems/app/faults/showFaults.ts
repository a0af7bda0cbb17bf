import type Phaser from 'phaser';
import { restartFrames } from '../../engine/patches';
import { pluginsOf } from '../../services/plugins';
import { playedRun } from '../../services/scenes';
import { notify } from '../../services/storage';
import { t } from '../../services/words';
import { endVisitAtFault } from '../sharing';
import { watchDownloads } from './downloads';
import { offerReplay } from './offerReplay';
import { watchOwnFaults } from './ownFaults';
import { watchPage } from './page';

const DIALOG =
  '<dialog id="fault"><strong dir="auto"></strong><pre></pre><button></button> <button></button></dialog>';

const findDialog = (): HTMLDialogElement | null => document.querySelector('#fault');

/**
 * An exception stops Phaser for good, with nothing on screen. This shows the game's own in
 * the page's #fault, and sees that nothing else in the browser ends the game.
 */
export function showFaults(game: Phaser.Game): void {
  if (!findDialog()) document.body.insertAdjacentHTML('beforeend', DIALOG);
  const dialog = findDialog()!;
  const [saveReplay, reload] = dialog.querySelectorAll('button');
  reload?.addEventListener('click', () => location.reload());
  const report = dialog.querySelector('pre')!;

  const show = (error: unknown): void => {
    if (dialog.open) return; // the first fault is the cause of the rest
    if (endVisitAtFault()) return;
    const run = playedRun(game);
    const { scene } = run ?? {};
    report.textContent =
      (scene ? `In scene ${scene.sys.settings.key}, at tick ${run!.tick}:\n` : '') + String(error);
    const lines = [t('The game has stopped.'), t('Save a replay for the bug report'), t('Reload')];
    dialog.querySelectorAll('strong, button').forEach((line, i) => {
      line.textContent = t(line.textContent.trim()) || lines[i];
    });
    offerReplay(game, error, saveReplay);
    dialog.show();
    dialog.tabIndex = -1;
    dialog.focus(); // not its first button, which a key held at the crash would press
    game.pause();
    game.sound?.pauseAll();
    if (game.input.keyboard) game.input.keyboard.enabled = false; // the buttons need the keys
    import.meta.hot?.send('fault:locate', (error as Partial<Error>)?.stack);
  };
  import.meta.hot?.on('fault:place', (place: string) => report.append(`\n${place}`));

  let unfetched: unknown;
  window.addEventListener('vite:preloadError', ({ payload }) => (unfetched = payload));
  window.addEventListener('unhandledrejection', ({ reason }) => {
    if (reason && reason === unfetched)
      notify('That could not be downloaded. Check your connection, and try again.');
  });
  watchOwnFaults(game, (error) => error !== unfetched && show(error));
  watchPage(game);
  watchDownloads(game);
}

/** For the dev tools: gets the game going again after a fault, ready for a run to be started. */
export function clearFault(game: Phaser.Game): void {
  const dialog = findDialog();
  if (!dialog?.open) return;
  dialog.close();
  game.resume();
  game.sound?.resumeAll();
  if (game.input.keyboard) game.input.keyboard.enabled = true;
  pluginsOf(game.scene.scenes[0]).controls.releaseAll(); // no key was heard to go up
  restartFrames(game);
}
