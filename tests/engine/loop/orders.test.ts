import fc from 'fast-check';
import Phaser from 'phaser';
import { expect, test, vi } from 'vitest';
import { fixedStep, FixedStepScene } from '../../../src/systems/engine/loop';
import { Replayer } from '../../../src/systems/engine/replay';
import { VirtualDisplay } from '../../../tools/headless/display';

const KEYS = ['A', 'B', 'C', 'D'];
const EVENTS = ['create', 'pause', 'resume', 'sleep', 'wake', 'shutdown'];
const OPS = 'launch start restart stop pause resume sleep wake run switch add bringToTop'.split(
  ' ',
);

const order = fc.record({
  op: fc.constantFrom(...OPS),
  key: fc.constantFrom(...KEYS),
  fixed: fc.boolean(),
});
const orders = fc.array(order, { maxLength: 3 });
const plan = fc.record({
  fixed: fc.tuple(...KEYS.map(() => fc.boolean())),
  // Each is given once, at a scene's first such event after the start.
  answers: fc.array(
    fc.record({
      key: fc.constantFrom(...KEYS),
      event: fc.constantFrom('create', 'shutdown'),
      orders,
    }),
    { maxLength: 2 },
  ),
  turns: fc.array(fc.record({ giver: fc.nat(3), orders }), { maxLength: 4 }),
});

/** What the scenes hear, and how they stand after each turn. */
async function play({ fixed, answers, turns }, onLoop) {
  const log = [];
  const waiting = [];
  let added = 0;
  const give = (scene, list) => {
    for (const { op, key, fixed } of list) {
      if (op === 'restart') scene.scene.restart();
      else if (op === 'add') scene.scene.add(`New${++added}`, make(`New${added}`, fixed), true);
      else scene.scene[op](key);
    }
  };
  const make = (key, isFixed) =>
    class extends (isFixed && onLoop ? FixedStepScene : Phaser.Scene) {
      constructor() {
        super({ key, active: key === 'B' });
      }
      init() {
        for (const event of this.isHeard ? [] : EVENTS)
          this.events.on(event, () => this.hear(event));
        this.isHeard = true;
      }
      hear(event) {
        log.push(`${key} ${event}`);
        if (/create|shutdown/.test(event)) this.isAlive = event === 'create';
        const at = waiting.findIndex((it) => it.key === key && it.event === event);
        if (at >= 0) give(this, waiting.splice(at, 1)[0].orders);
      }
      update() {
        give(this, this.orders?.splice(0) ?? []);
      }
    };
  Phaser.Plugins.PluginCache.remove('Replayer');
  const display = await VirtualDisplay.open({
    plugins: { scene: onLoop ? [{ key: 'Replayer', plugin: Replayer, mapping: 'replay' }] : [] },
    scene: KEYS.map((key, i) => make(key, fixed[i])),
  });
  const manager = display.game.scene;
  // A headless game never clears this, as a drawn one does.
  display.game.events.on('postrender', () => (manager.isProcessing = false));
  waiting.push(...answers);
  for (const { giver, orders } of turns) {
    // Phaser also lets a stopped scene be woken, with nothing in it.
    const active = manager.getScenes().filter(({ isAlive }) => isAlive);
    if (active.length > 0) active[giver % active.length].orders = [...orders];
    display.run(100);
    log.push(manager.scenes.map(({ sys }) => `${sys.settings.key}:${sys.getStatus()}`).join());
  }
  const heard = [...log];
  waiting.length = 0;
  display.close();
  return heard;
}

test('scene orders have the effects that they have on stock Phaser, in the same order', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {}); // "Cannot pause non-running Scene"
  await fc.assert(
    fc.asyncProperty(plan, async (given) => {
      expect(await play(given, true)).toEqual(await play(given, false));
    }),
    { seed: 19, numRuns: 100 },
  );
});

const none = { fixed: [true, false, true, true], answers: [] };

test.each([
  [
    'a side scene that is stopped on shutdown and launched in create is there after a restart',
    {
      ...none,
      answers: [
        { key: 'A', event: 'shutdown', orders: [{ op: 'stop', key: 'C' }] },
        { key: 'A', event: 'create', orders: [{ op: 'launch', key: 'C' }] },
      ],
      turns: [{ op: 'launch', key: 'C' }, { op: 'restart' }].map((it) => ({
        giver: 0,
        orders: [it],
      })),
    },
    'C:5',
  ],
  [
    'a plain scene can add and start a fixed-step one',
    { ...none, turns: [{ giver: 1, orders: [{ op: 'add', fixed: true }] }] },
    'New1:5',
  ],
])('%s', async (_name, given, running) => {
  expect((await play(given, true)).at(-1)).toContain(running);
});

test('a scene that is a plain object goes on the loop in one line', async () => {
  const scene = fixedStep({
    key: 'Tutorial',
    create() {
      this.ticks = [this.data.get('lives'), this.twice(2)];
    },
    update(_time, delta) {
      this.ticks.push(delta);
    },
    extend: { twice: (n) => 2 * n, data: { lives: 3 } },
  });
  const display = await VirtualDisplay.open({ scene });
  display.run(45, 240);
  expect(display.game.scene.keys.Tutorial.ticks).toEqual([3, 4, 1000 / 60, 1000 / 60]);
  display.close();
});
