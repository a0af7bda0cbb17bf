import { bootGame } from './boot.ts';

import { FixedStepScene, runOf, type World } from '../../src/systems/engine/loop/index.ts';
import type { SceneKey } from '../../src/systems/engine/names/index.ts';
import {
  resetFields,
  sessionOf,
  setRegistry,
  watchReplay,
  type Replay,
} from '../../src/systems/engine/replay/index.ts';
import { Journey } from '../../src/systems/kit/journey/index.ts';
import { levelName } from '../../src/systems/services/assets/index.ts';
import { pluginsOf } from '../../src/systems/services/plugins/index.ts';
import { closeScreens, expectScene } from '../../src/systems/services/scenes/index.ts';
import { gameOptions } from '../../src/systems/services/settings/index.ts';
import { save as store } from '../../src/systems/services/storage/index.ts';
import { Playtest } from './script.ts';

export { bootGame, Playtest };

/** How a playtest begins. */
export interface Start {
  /** The default is the scene that plays levels. */
  scene?: SceneKey;
  /** The scene's start data. */
  data?: object;
  /** Replaces the save. A field that is left out has its default. */
  save?: object;
  /** Replaces the registry. */
  registry?: Record<string, unknown>;
  /** The same every time, unless another is given. */
  seed?: string;
  /** Ticks a second, in place of the scene's own. */
  rate?: number;
}

let last: Playtest<FixedStepScene> | undefined;

/**
 * Starts a level at tick 0, for a test to play. With no level's name, it starts the play scene, or
 * the fixed-step scene that the options name. The game behaves as in a browser: Esc pauses it, and
 * playing a sound that has not loaded throws an error.
 */
export async function playtest<Scene extends FixedStepScene = World>(
  level?: string | Start,
  options: Start = {},
): Promise<Playtest<Scene>> {
  const start = typeof level === 'object' ? level : options;
  const {
    scene: key = gameOptions.roles.play,
    data,
    save,
    registry,
    seed = 'playtest',
    rate,
  } = start;
  const display = await bootGame();
  const scene = expectScene(display.game, key);
  if (!(scene instanceof FixedStepScene)) throw new Error(`${key} is not a FixedStepScene.`);

  last?.set([], []);
  pluginsOf(scene).controls.use('keyboard');
  closeScreens(display.game);
  await display.settle();
  if (registry) setRegistry(display.game, registry);
  if (save) replaceSave(save);
  display.mouse('move', 0, 0);
  display.game.scene.scenes.forEach(resetFields);
  scene.loop.nextRun = { seed, time: 0, ...(rate && { rate }) };
  const ofLevel = typeof level === 'string' && { [gameOptions.levelField]: levelName(level) };
  scene.scene.restart({ ...newGameFor(scene, data), ...data, ...ofLevel });
  await display.settle();
  const run = new Playtest(scene as Scene).set([], []);
  last = run;
  return run;
}

/** A playtest of a journey is a New game, unless its data continues one. */
function newGameFor(
  scene: FixedStepScene,
  data: { slot?: number; saved?: string } = {},
): object | undefined {
  const { journey } = scene as { journey?: unknown };
  return journey instanceof Journey && !data.saved ? journey.newGame(data.slot) : undefined;
}

function replaceSave(save: object): void {
  store.update((data: Record<string, unknown>) => {
    for (const field in data) delete data[field];
    Object.assign(data, save);
  });
}

/** Plays a replay to its end. `divergence` is empty if it ended as it was recorded. */
export async function playBack<Scene extends FixedStepScene = World>(
  replay: Replay,
): Promise<{ scene: Scene; divergence: string }> {
  const display = await bootGame();
  const [first] = await Promise.all([watchReplay(display.game, replay), display.settle()]);
  const run = runOf(first);
  const session = sessionOf(run)!;
  const replayer = pluginsOf(first).replay;
  while (replayer.playing && (run.canTick || run.loading)) {
    if (run.loading) await display.settle();
    // A crash may be in `render`, so a scene that has one is drawn after each tick.
    const drawn = () => run.drivers.filter(({ scene }) => scene.render);
    const left = replay.ticks - session.played!.tick;
    replayer.fastForward(drawn().length > 0 ? 1 : Math.max(left, 1));
    for (const driver of drawn()) driver.draw(undefined, 0.5);
  }
  const wasCutShort = (replayer.playing || run.ended) && session.played!.tick < replay.ticks;
  if (wasCutShort) session.diverge();
  return { scene: run.scene as Scene, divergence: replayer.divergence };
}
