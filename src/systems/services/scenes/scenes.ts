// Questions about, and orders to, all of a game's scenes at once.
import Phaser from 'phaser';
import { BEGIN, RunDriver, type FixedStepScene, type SceneDriver } from '../../engine/loop';
import { queuedOperations } from '../../engine/patches';
import { gameOptions } from '../settings';

/** The pages of the menus. Screen adds itself. */
export const screens = new WeakSet<Phaser.Scene>();
/** The scenes that `createGame` has made. */
export const listedScenes = new WeakSet<Phaser.Scene>();
const menuOpenings = new WeakMap<Phaser.Game, number>();
const played = new WeakMap<Phaser.Game, RunDriver | undefined>();

/**
 * Keeps track of which run is the game. The play scene's always is. Another is if it begins with
 * no game on and no screen over it, until the main menu opens.
 */
export function followPlay(game: Phaser.Game): void {
  const { menu } = gameOptions.roles;
  played.set(game, undefined);
  game.events.on(BEGIN, (run: RunDriver) => {
    const last = played.get(game);
    const isFree =
      last?.ended !== false && (last?.first === run.first || !game.scene.scenes.some(staysOpen));
    if (isPlay(run) || isFree) played.set(game, run);
  });
  game.events.once(Phaser.Core.Events.READY, () =>
    game.scene.getScene(menu)?.events.on(Phaser.Scenes.Events.START, () => leavePlay(game)),
  );
}

const isPlay = (run: RunDriver): boolean =>
  run.first.scene.sys.settings.key === gameOptions.roles.play;

/** Notes that the game that was being played is over, as it is when the main menu opens. */
export function leavePlay(game: Phaser.Game): void {
  menuOpenings.set(game, timesMenuOpened(game) + 1);
  const run = played.get(game);
  if (run && !isPlay(run) && (run.running || !playedRun(game))) played.set(game, undefined);
}

/** Each time that the main menu opens, the game that was being played is over. */
export const timesMenuOpened = (game: Phaser.Game): number => menuOpenings.get(game) ?? 0;

function staysOpen(scene: Phaser.Scene): boolean {
  const { CREATING, RUNNING } = Phaser.Scenes;
  const order = queuedOperations(scene.sys.game.scene).findLast(
    ({ keyA }) => keyA === scene.sys.settings.key,
  );
  const isOpen = [CREATING, RUNNING].includes(scene.sys.getStatus());
  return screens.has(scene) && isOpen && !/stop|sleep/.test(order?.op ?? '');
}

/** The game being played, or lying paused under a menu. Pause, sound and the dev tools all ask this. */
export function playedRun(game: Phaser.Game): RunDriver | undefined {
  const run = played.has(game) ? played.get(game) : RunDriver.of(game).at(-1); // a bare game has no menus
  // A run may have handed play to a scene that it launched, and stopped.
  const goesOn = ({ scene }: SceneDriver): boolean => scene.sys.isActive() || scene.sys.isPaused();
  return run && (!run.ended || run.drivers.some(goesOn)) ? run : undefined;
}

/**
 * The fixed-step scene that is being played, also while it lies paused under a screen. It is
 * undefined in the menus.
 */
export function currentRun(game: Phaser.Game): FixedStepScene | undefined {
  return playedRun(game)?.scene;
}

/** Whether a screen that the run has not asked for is open, as the pause screen is. */
export const isUnderScreen = ({ scene, launched }: RunDriver): boolean =>
  scene.sys.game.scene
    .getScenes()
    .some((it) => screens.has(it) && !launched.has(it.sys.settings.key));

/** How play is going, for the sound to follow. */
export function paceOfPlay(game: Phaser.Game): { slomo: number; paused: boolean } {
  const run = playedRun(game);
  const lead = run?.drivers.find(({ scene }) => scene.sys.isActive());
  return { slomo: lead?.slomo ?? 1, paused: run !== undefined && !run.running && !run.loading };
}

/** Stops every scene but the one that always runs, and any that is about to start. */
export function closeScreens(game: Phaser.Game): void {
  const queue = queuedOperations(game.scene);
  for (const { sys, scene } of game.scene.scenes) {
    const isAsked = queue.some(({ op, keyA }) => op === 'start' && keyA === scene.key);
    const isOpen = isAsked || sys.settings.status > Phaser.Scenes.INIT;
    if (isOpen && scene.key !== gameOptions.roles.overlay) scene.stop();
  }
}

/** For a key that it does not know, Phaser only warns in the console. */
export function expectScene(game: Phaser.Game, key: string): Phaser.Scene {
  const keys = Object.keys(game.scene.keys);
  if (keys.includes(key)) return game.scene.getScene(key);
  throw new Error(`There is no scene "${key}". There are: ${keys.join(', ')}.`);
}
