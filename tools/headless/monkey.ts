import { bootGame, playBack, playtest, Playtest, type Start } from './playtest.ts';
import Phaser from 'phaser';
import { FixedStepScene, runOf, type RunDriver } from '../../src/systems/engine/loop/index.ts';
import type { SceneKey } from '../../src/systems/engine/names/index.ts';
import { queuedOperations } from '../../src/systems/engine/patches/index.ts';
import { sessionOfScene, type Replay } from '../../src/systems/engine/replay/index.ts';
import { levelNames } from '../../src/systems/services/assets/index.ts';
import { pluginsOf } from '../../src/systems/services/plugins/index.ts';
import { closeScreens, expectScene } from '../../src/systems/services/scenes/index.ts';
import { gameOptions } from '../../src/systems/services/settings/index.ts';
import { describeCrash } from '../faults.ts';
import { writeWhole } from '../output.ts';
import { Coverage } from './coverage.ts';
import { rememberProgress } from './freshSave.ts';
import { Monkey } from './randomPlayer.ts';

export interface MonkeyOptions {
  levels: string[];
  scene?: string;
  /** The scene's start data. */
  data?: object;
  seed: string;
  /** For each level, over as many runs as it takes. */
  ticks: number;
}

const FOLDER = 'release/monkey';
/** A run that stands under a plain scene for this many frames has ended there. */
const PATIENCE = 120;

/** Plays each level at random, prints a line for it, and returns whether nothing was found. */
export async function playAtRandom({
  levels,
  scene,
  data,
  seed,
  ticks,
}: MonkeyOptions): Promise<boolean> {
  const display = await bootGame();
  const { game } = display;
  const key = scene ?? gameOptions.roles.play;
  const first = expectScene(game, key);
  if (!(first instanceof FixedStepScene)) throw new Error(`${key} is not a FixedStepScene.`);
  const names = levels.length > 0 || scene ? levels : levelNames;
  const coverage = new Coverage(game);
  const resetProgress = rememberProgress();
  let faults = 0;
  for (const level of names.length > 0 ? names : [undefined]) {
    const name = level ?? key;
    const outing = new Outing(first, `${seed} ${name}`, ticks, coverage);
    try {
      while (outing.ticksLeft > 0) {
        // A scene may still save as it starts or stops.
        closeScreens(game);
        await display.settle();
        resetProgress();
        await outing.playGame(level, { scene: key as SceneKey, data: structuredClone(data) });
      }
      const { runs } = outing;
      console.log(`ok  ${name}: ${ticks} ticks in ${runs} ${runs === 1 ? 'run' : 'runs'}`);
    } catch (error) {
      faults++;
      reportFault(name, outing.scene, error);
    }
  }
  for (const line of coverage.report()) console.log(line);
  console.log(
    `The monkey found ${faults === 1 ? '1 fault' : `${faults} faults`}, with seed ${seed}.`,
  );
  return faults === 0;
}

/** The monkey's time in one level, or from one scene. It throws what it finds. */
class Outing {
  runs = 0;
  /** The first scene of the run that is being played, or played back. */
  scene: FixedStepScene;

  constructor(
    private readonly first: FixedStepScene,
    private readonly seed: string,
    public ticksLeft: number,
    private readonly coverage: Coverage,
  ) {
    this.scene = first;
  }

  /** Plays from scene to scene, until the game is back at its start or in a menu. Then plays each run back. */
  async playGame(level: string | undefined, start: Start): Promise<void> {
    const display = await bootGame();
    const replays: Replay[] = [];
    this.scene = this.first;
    let test = await playtest<FixedStepScene>(level, {
      ...start,
      seed: this.runSeed,
      registry: {},
    });
    for (;;) {
      replays.push(this.playRun(test));
      const next = sceneAboutToStart(display.game);
      if (!next || next === this.first || this.ticksLeft <= 0) break;
      this.scene = next;
      next.loop.nextRun = { seed: this.runSeed, time: 0 };
      await display.settle();
      test = new Playtest(next);
    }
    for (const replay of replays) {
      this.scene = expectScene(display.game, replay.scene) as FixedStepScene;
      await expectToRepeat(replay);
    }
  }

  private get runSeed(): string {
    return `${this.seed} ${this.runs}`;
  }

  private playRun(test: Playtest<FixedStepScene>): Replay {
    const run = runOf(test.scene);
    const monkey = new Monkey(test, this.runSeed);
    for (let stalled = 0; run.tick < this.ticksLeft && !test.isOver && stalled < PATIENCE;) {
      monkey.act();
      if (!test.isOver) test.pass(1);
      stalled = run.running ? 0 : stalled + 1;
      for (const driver of run.drivers) if (driver.scene.render) driver.draw(undefined, 0.5);
      expectFinite(run);
      this.coverage.note(run);
    }
    monkey.letGo();
    this.runs++;
    this.ticksLeft -= Math.max(run.tick, 1);
    return pluginsOf(run.first.scene).replay.recording();
  }
}

function sceneAboutToStart({ scene: scenes }: Phaser.Game): FixedStepScene | undefined {
  return queuedOperations(scenes)
    .filter(({ op }) => op === 'start')
    .map(({ keyA }) => scenes.getScene(keyA))
    .find((scene) => scene instanceof FixedStepScene);
}

async function expectToRepeat(replay: Replay): Promise<void> {
  const { divergence } = await playBack(replay);
  if (divergence)
    throw new Error(
      `The run does not repeat. ${divergence.replace(/ The (level has|rooms have) not changed.*?\./, '')}`,
    );
}

function reportFault(name: string, scene: FixedStepScene, error: unknown): void {
  const session = sessionOfScene(scene);
  console.log(`FAILED  ${name}, at tick ${session?.run.tick ?? 0}: ${describeCrash(error)}`);
  if (!session) return;
  for (const warning of session.transcript.warnings) console.log(`  ${warning}`);
  const file = `${FOLDER}/${name.replaceAll('/', '-')}.replay.json`;
  writeWhole(file, JSON.stringify(session.played?.replay ?? session.transcript.recording()));
  console.log(`  Its replay is ${file}`);
}

function expectFinite({ drivers }: RunDriver): void {
  const check = (object: Phaser.GameObjects.GameObject): void => {
    const { x = 0, y = 0, name, scene } = object as Partial<Phaser.GameObjects.Image>;
    if (!Number.isFinite(x + y)) {
      const what = `${object.constructor.name}${name ? ` "${name}"` : ''} in ${scene?.scene.key}`;
      throw new Error(`The position of ${what} is not finite: ${x}, ${y}.`);
    }
    const { Container, Layer } = Phaser.GameObjects;
    if (object instanceof Container || object instanceof Layer) object.list.forEach(check);
  };
  for (const { scene } of drivers) scene.children.list.forEach(check);
}
