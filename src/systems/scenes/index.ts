// Questions about, and orders to, all of a game's scenes at once.
import Phaser from 'phaser';
import { handed } from '../handover';
import { Run, type FixedStepScene, type Loop } from '../loop';
import { queuedOperations } from '../loop/internals';
import { host } from '../replay';

export { pluginsOf } from './plugins';

/** The pages of the menus. Screen adds itself. */
export const screens = new WeakSet<Phaser.Scene>();
/** Runs that have been seen going on under a screen, as a backdrop does and a game does not. */
const scenery = new WeakSet<Run>();

/** The game being played, or lying paused under a menu. Pause, sound and the dev tools all ask this. */
export function playedRun(game: Phaser.Game): Run | undefined {
  const all = Run.of(game);
  const live = all.filter(({ ended }) => !ended);
  const play = live.find(({ first }) => first.scene.scene.key === handed.scenes.play);
  if (play) return play;

  // A run may have handed play to a scene that it launched, and stopped.
  const goesOn = ({ scene }: Loop): boolean => scene.sys.isActive() || scene.sys.isPaused();
  const runs = [...live, ...all.filter(({ ended, loops }) => ended && loops.some(goesOn))];
  const { CREATING, RUNNING } = Phaser.Scenes;
  const open = game.scene.scenes.filter(
    (scene) => screens.has(scene) && [CREATING, RUNNING].includes(scene.sys.getStatus()),
  );
  for (const run of runs) {
    // A game may open a screen over itself and play on, as for its result.
    const isStranger = ({ scene }: Phaser.Scene): boolean => !run.launched.has(scene.key);
    if (run.running && open.some(isStranger)) scenery.add(run);
  }
  return runs.find((run) => !scenery.has(run));
}

/** The scene that is being played: the run's first, or the one behind its last door. */
export function currentRun(game: Phaser.Game): FixedStepScene | undefined {
  return playedRun(game)?.scene;
}

/** How play is going, for the sound to follow. */
export function paceOfPlay(game: Phaser.Game): { slomo: number; paused: boolean } {
  const run = playedRun(game);
  const lead = run?.loops.find(({ scene }) => scene.sys.isActive());
  return { slomo: lead?.slomo ?? 1, paused: run !== undefined && !run.running && !run.loading };
}

/** Stops every scene but the one that always runs, and any that is about to start. */
export function closeScreens(game: Phaser.Game): void {
  const queue = queuedOperations(game.scene);
  for (const { sys, scene } of game.scene.scenes) {
    const isAsked = queue.some(({ op, keyA }) => op === 'start' && keyA === scene.key);
    const isOpen = isAsked || sys.settings.status > Phaser.Scenes.INIT;
    if (isOpen && scene.key !== handed.scenes.overlay) scene.stop();
  }
}

/** For a key that it does not know, Phaser only warns in the console. */
export function expectScene(game: Phaser.Game, key: string): Phaser.Scene {
  const keys = Object.keys(game.scene.keys);
  if (keys.includes(key)) return game.scene.getScene(key);
  throw new Error(`There is no scene "${key}". src/scenes/index.ts lists: ${keys.join(', ')}.`);
}

Object.assign(host, {
  levelHashOf: (scene) => handed.levelHashOf(scene),
  outcomeOf: (scene) => handed.outcomeOf(scene),
  nameOf: ({ data, scene }) => `${Reflect.get(data, handed.levelField) || scene}`,
  closeScreens,
} satisfies typeof host);
