import { ACTIONS } from '../../src/config';
import { gameConfig } from '../../src/game';
import { handed, type PlayScene } from '../../src/systems/handover';
import type { FixedStepScene } from '../../src/systems/loop';
import { watchReplay, type Replay } from '../../src/systems/replay';
import { closeScreens, pluginsOf } from '../../src/systems/scenes';
import { collectAssets } from '../assets/index.ts';
import { VirtualDisplay } from './display.ts';
import { files } from './files.ts';

type Action = keyof typeof ACTIONS;

let booted: Promise<VirtualDisplay> | undefined;

/** The real game with its real assets, booted once and shared. */
export function bootGame(): Promise<VirtualDisplay> {
  booted ??= collectAssets(process.cwd()).then(async (assets) => {
    for (const [address, bytes] of assets) files.set(address, bytes);
    const display = await VirtualDisplay.open(gameConfig);
    await display.settle();
    return display;
  });
  return booted;
}

/** A level under the control of a script. */
export class Playtest {
  constructor(readonly scene: PlayScene) {}

  /** Holds these actions, and no others, for some ticks. It stops early if the run ends. */
  hold(actions: Action | Action[], ticks: number): this {
    const unknown = [actions].flat().find((action) => !(action in ACTIONS));
    if (unknown) throw new Error(`There is no action "${unknown}" in src/config.ts.`);
    for (const action of Object.keys(ACTIONS) as Action[]) {
      pluginsOf(this.scene).controls.push(action, Number([actions].flat().includes(action)));
    }
    this.scene.loop.advance(ticks);
    return this;
  }

  wait(ticks: number): this {
    return this.hold([], ticks);
  }
}

/** Starts a level at tick 0. The seed is the same every time, unless another is given. */
export async function playtest(
  level: string,
  { seed = 'playtest', rate = 0 } = {},
): Promise<Playtest> {
  const display = await bootGame();
  const scene = display.game.scene.getScene<PlayScene>(handed.scenes.play);
  const run = new Playtest(scene).wait(0);
  closeScreens(display.game);
  scene.loop.nextRun = rate ? { seed, rate } : { seed };
  scene.scene.restart({ [handed.levelField]: level });
  await display.settle();
  return run;
}

/** Plays a replay to its end. `divergence` is empty if it ended as it was recorded. */
export async function playBack<Scene extends FixedStepScene = PlayScene>(
  replay: Replay,
): Promise<{ scene: Scene; divergence: string }> {
  const display = await bootGame();
  const [scene] = await Promise.all([watchReplay(display.game, replay), display.settle()]);
  pluginsOf(scene).replay.fastForward(replay.ticks);
  pluginsOf(scene).replay.expectEnd();
  return { scene: scene as Scene, divergence: pluginsOf(scene).replay.divergence };
}
