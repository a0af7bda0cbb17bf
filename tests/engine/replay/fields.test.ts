// What a scene's fields hold from one start to the next, and the listeners that it has added.
import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { Snapshot } from '../../../src/systems/engine/replay/containers';
import {
  MAX_VALUES,
  readChanges,
  writeChanges,
} from '../../../src/systems/engine/replay/fieldChanges';
import { changedVariables, keep } from '../../../src/systems/engine/replay/rules';
import { files } from '../../../tools/headless/files';
import { watch } from './bare';
import { log } from './games';
import { Wired } from './habits';
import { display, made, open, recorded, restart, scene } from './opened';

afterEach(() => display?.game.isRunning && display.close());

/** Plays the scene's third start, and then its replay in this page and in a new one. */
async function replayThirdStart(makeScene) {
  await open(makeScene());
  restart();
  restart();
  display.run(1100);
  const { replay, seen } = recorded();
  const here = await watch(display, replay, 144);
  display.close();
  await open(makeScene());
  return { replay, seen, here, anew: await watch(display, replay, 60) };
}

describe('plain data in a field replays:', () => {
  test('objects, arrays, Maps and Sets at any depth', async () => {
    const { replay, seen, here, anew } = await replayThirdStart(() =>
      made({
        stats: { deaths: 0, rooms: new Map([['hall', { visits: [] }]]), keys: new Set() },
        create() {
          this.stats.rooms.get('hall').visits.push(this.stats.deaths++);
          this.stats.keys.add(`key ${this.stats.deaths}`);
          this.bag ??= { coins: [[Infinity]] };
          this.bag.coins[0].push(undefined);
          log.push(structuredClone([this.stats, this.bag]));
        },
      }),
    );
    expect([seen[0][0].deaths, replay.kept]).toEqual([3, undefined]);
    expect([here, anew]).toEqual(Array(2).fill({ divergence: '', log: seen }));
  });

  test('an object that other code holds too, and one that two fields hold', async () => {
    const { seen, anew } = await replayThirdStart(() => {
      const state = { score: 0 };
      const levels = [{ size: 1 }, { size: 2 }];
      return made({
        state,
        levels,
        level: levels[0],
        create() {
          log.push([
            state.score++,
            this.state === state,
            levels.indexOf(this.level),
            levels[0].size,
          ]);
          log.push(this.hero === this.party?.[0]);
          this.level = levels[1];
          this.party = [(this.hero = { hp: 3 })];
        },
      });
    });
    expect(seen).toEqual([[2, true, 1, 1], true]);
    expect(anew.log).toEqual(seen);
  });

  test('the plain part of an object that also holds a sprite', async () => {
    const { replay, seen, anew } = await replayThirdStart(() =>
      made({
        hud: { best: 0, box: null },
        create() {
          log.push(this.hud.best++);
          this.hud.box = this.add.rectangle();
        },
      }),
    );
    expect([seen, anew.log, replay.kept]).toEqual([[2], [2], undefined]);
  });
});

test("a replay that is left half-way gives the player's own data back", async () => {
  await open(
    made({
      bag: [],
      create() {
        this.bag.push('coin');
      },
    }),
  );
  display.run(500);
  const { replay } = recorded();
  restart();
  const { bag } = scene;
  await Promise.all([scene.replay.play(replay), display.settle()]);
  expect(bag).toEqual(['coin']);
  display.game.scene.stop('Main');
  expect([scene.bag === bag, bag]).toEqual([true, ['coin', 'coin']]);
});

test('what cannot be recorded is named when the replay diverges, and nothing else is', async () => {
  class Purse {
    coins = 0;
  }
  const { anew } = await replayThirdStart(() =>
    made({
      purse: new Purse(),
      boxes: [],
      create() {
        this.boxes.push(this.add.rectangle());
        this.huge ??= Array(MAX_VALUES + 1).fill(0);
        this.player = this.add.rectangle();
        this.cursors = this.input.keyboard.createCursorKeys();
        this.purse.coins++;
      },
      replayState() {
        return [this.purse.coins];
      },
    }),
  );
  const named = /These outlive a run: (.*?)\. The rule/.exec(anew.divergence)[1];
  expect(named.split('; ').sort()).toEqual(['Main.boxes', 'Main.huge', 'Main.purse']);
});

test('any plain data comes back as it was, whatever the scene was built with', () => {
  const data = fc.anything({ withMap: true, withSet: true, maxDepth: 4 });
  const fields = fc.dictionary(fc.constantFrom('a', 'b', 'c'), data, { minKeys: 3 });
  fc.assert(
    fc.property(fields, fields, (built, now) => {
      const { changes, unrecorded } = writeChanges(() => now, new Snapshot(built));
      const again = new Snapshot(structuredClone(built));
      const read = readChanges(JSON.parse(JSON.stringify(changes)), again);
      expect([{ ...again.values, ...read }, unrecorded]).toEqual([{ ...now }, []]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("no getter of the game's is called, in a field or at the top of a module", async () => {
  const trap = () => ({
    get game() {
      throw new Error('It was called.');
    },
    get best() {
      throw new Error('It was called.');
    },
  });
  const stats = trap();
  keep('src/stats.ts', { stats: () => stats });
  await open(made({ stats: trap() }));
  restart();
  display.run(200);
  expect([changedVariables(), recorded().replay.warnings]).toEqual([[], []]);
});

describe('a listener that create adds', () => {
  test('takes the place of the one that the same call added before, and of no other', async () => {
    files.set('index.html', new Uint8Array(1));
    await open(Wired);
    restart();
    scene.loop.goTo('Main');
    display.frame();
    scene.events.emit('coin');
    scene.game.events.emit('gem');
    expect(log).toEqual(['once', 'each', 'a', 'b']);
  });
});
