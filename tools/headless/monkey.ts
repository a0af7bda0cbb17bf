import { bootGame, playBack, playtest, type Playtest, type Start } from './playtest.ts';
import Phaser from 'phaser';
import { runOf, type FixedStepScene, type RunDriver } from '../../src/systems/engine/loop/index.ts';
import type { SceneKey } from '../../src/systems/engine/names/index.ts';
import { sessionOfScene } from '../../src/systems/engine/replay/index.ts';
import { levelNames } from '../../src/systems/services/assets/index.ts';
import { pluginsOf } from '../../src/systems/services/plugins/index.ts';
import { expectScene } from '../../src/systems/services/scenes/index.ts';
import { gameOptions } from '../../src/systems/services/settings/index.ts';
import { describeCrash } from '../faults.ts';
import { writeWhole } from '../output.ts';
import { Monkey } from './randomPlayer.ts';

export interface MonkeyOptions {
  levels: string[];
  scene?: string;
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
  seed,
  ticks,
}: MonkeyOptions): Promise<boolean> {
  const { game } = await bootGame();
  const key = scene ?? gameOptions.roles.play;
  const first = expectScene(game, key) as FixedStepScene;
  const names = levels.length > 0 || scene ? levels : levelNames;
  let faults = 0;
  for (const level of names.length > 0 ? names : [undefined]) {
    const name = level ?? key;
    let [played, runs] = [0, 0];
    try {
      while (played < ticks) {
        const start = { scene: key as SceneKey, seed: `${seed} ${name} ${runs++}`, registry: {} };
        played += await playOnce(level, start, ticks - played);
      }
      console.log(`ok  ${name}: ${played} ticks in ${runs} ${runs === 1 ? 'run' : 'runs'}`);
    } catch (error) {
      faults++;
      const session = sessionOfScene(first);
      console.log(`FAILED  ${name}, at tick ${session?.run.tick ?? 0}: ${describeCrash(error)}`);
      if (!session) continue;
      for (const warning of session.transcript.warnings) console.log(`  ${warning}`);
      const file = `${FOLDER}/${name.replaceAll('/', '-')}.replay.json`;
      writeWhole(file, JSON.stringify(session.played?.replay ?? session.transcript.recording()));
      console.log(`  Its replay is ${file}`);
    }
  }
  console.log(
    `The monkey found ${faults === 1 ? '1 fault' : `${faults} faults`}, with seed ${seed}.`,
  );
  return faults === 0;
}

/** Plays until the run ends, and then plays it back. Returns its length, and throws what it finds. */
async function playOnce(level: string | undefined, start: Start, most: number): Promise<number> {
  const test: Playtest<FixedStepScene> = await playtest(level, start);
  const run = runOf(test.scene);
  const monkey = new Monkey(test, start.seed!);
  for (let stalled = 0; run.tick < most && !test.isOver && stalled < PATIENCE;) {
    monkey.act();
    if (!test.isOver) test.pass(1);
    stalled = run.running ? 0 : stalled + 1;
    for (const driver of run.drivers) if (driver.scene.render) driver.draw(undefined, 0.5);
    expectFinite(run);
  }
  monkey.letGo();
  const { divergence } = await playBack(pluginsOf(run.first.scene).replay.recording());
  if (divergence)
    throw new Error(
      `The run does not repeat. ${divergence.replace(/ The (first )?level.*?\./, '')}`,
    );
  return Math.max(run.tick, 1);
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
