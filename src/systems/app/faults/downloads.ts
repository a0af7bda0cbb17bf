import Phaser from 'phaser';
import { FixedStepScene } from '../../engine/loop';
import { catchFailure, engine, hooks } from '../../engine/patches';
import { playedRun } from '../../services/scenes';
import { Menu, Screen } from '../../services/ui';
import { t } from '../../services/words';

const KEY = 'Tickstart download';
// A load that is shorter than this needs no word.
const PATIENCE_MS = 1000;

/** Files that the network has failed to bring. Their loaders go on waiting for them. */
let failed: Phaser.Loader.File[] = [];

class DownloadScreen extends Screen {
  create({ hasFailed }: { hasFailed: boolean }): void {
    const leave = (): void => this.toMenu();
    const retry = (): void => failed.splice(0).forEach((file) => file.load());
    this.addFrame(t(hasFailed ? 'No connection' : 'Loading…'), leave);
    const rows = [{ label: t('Quit to menu'), choose: leave }];
    new Menu(this, -100, hasFailed ? [{ label: t('Try again'), choose: retry }, ...rows] : rows);
  }
}

/** While a level's files are slow or cannot be had, shows a screen with a way on and a way out. */
export function watchDownloads(game: Phaser.Game): void {
  hooks.queueing.add((file) =>
    catchFailure(file, () => {
      const { scene } = file.loader;
      const isOfLevel = scene instanceof FixedStepScene && scene.loop.run.loading;
      const isOurs = isOfLevel && new URL(file.src, location.href).origin === location.origin;
      if (isOurs) failed.push(file);
      return isOurs;
    }),
  );

  let waitedMs = 0;
  let shown: boolean | undefined;
  game.events.on(Phaser.Core.Events.POST_RENDER, () => {
    const run = playedRun(game);
    failed = failed.filter((file) => engine.listOf(file.loader.inflight).includes(file));
    waitedMs = run?.loading ? waitedMs + game.loop.delta : 0;
    const hasFailed = failed.length > 0;
    const wanted = hasFailed || waitedMs > PATIENCE_MS ? hasFailed : undefined;
    if (wanted === shown) return;
    shown = wanted;
    if (!game.scene.getScene(KEY)) game.scene.add(KEY, DownloadScreen);
    run?.launched.add(KEY);
    if (wanted === undefined) game.scene.stop(KEY);
    else game.scene.start(KEY, { hasFailed });
  });
}
