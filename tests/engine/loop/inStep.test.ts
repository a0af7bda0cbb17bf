// A display that refreshes at the tick rate.
import { afterEach, expect, test } from 'vitest';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { stage } from './stage';

let display;
afterEach(() => display.close());

/** Notes each frame's tick, and where a dot that moves 6 px a tick is and is drawn. */
const mover = (frames) => ({
  create() {
    this.dot = this.add.image(0, 0, '__WHITE');
  },
  update() {
    this.exact = this.dot.x += 6;
    this.once?.();
    this.once = undefined;
  },
  onDraw() {
    frames.push({ tick: this.loop.tick, exact: this.exact, drawn: this.dot.x });
  },
});

async function settled(hertz = 60) {
  const frames = [];
  const staged = await stage(mover(frames));
  display = staged.display;
  display.grainMs = 0.1;
  display.run(5000, hertz);
  frames.splice(0, frames.length - 1);
  return { scene: staged.scene, frames };
}

const steps = (frames, field) =>
  frames.slice(1).map((frame, i) => Math.round((frame[field] - frames[i][field]) * 10) / 10 + 0);

test.each([59.94, 60, 60.11])('at %d Hz each frame is one tick, drawn as it is', async (hertz) => {
  const { frames } = await settled(hertz);
  display.run(20_000, hertz);
  expect(new Set(steps(frames, 'tick'))).toEqual(new Set([1]));
  expect(frames.filter(({ exact, drawn }) => exact !== drawn)).toEqual([]);
});

test.each([59.94, 60])('at %d Hz a late frame is one tick too', async (hertz) => {
  const { frames } = await settled(hertz);
  for (const lateMs of [0.6, 0.3, 1.2]) {
    for (const ms of [lateMs, -lateMs]) display.frame(1000 / hertz + ms);
    display.run(3000, hertz);
  }
  expect(new Set(steps(frames, 'tick'))).toEqual(new Set([1]));
});

test.each([4, 0.5])('slomo %d from a tick has no still frame and no leap', async (slomo) => {
  const { scene, frames } = await settled();
  scene.once = () => (scene.loop.slomo = slomo);
  display.run(200);
  const [first, ...rest] = steps(frames, 'drawn');
  expect(first).toBe(6);
  for (const step of rest) expect((step * slomo) / 6).toBeCloseTo(1, 1);
});

test('a freeze from a tick holds that tick for its length', async () => {
  const { scene, frames } = await settled();
  scene.once = () => scene.loop.freeze(50);
  display.run(100);
  expect(steps(frames, 'drawn').map(Math.round)).toEqual([6, 0, 0, 0, 6, 6]);
});

test('a slower scene of the same run is still blended', async () => {
  const frames = [];
  const side = new FixedStepScene({ key: 'Side', fixedStep: { rate: 20 } });
  ({ display } = await stage(
    {
      create() {
        this.scene.launch('Side');
      },
    },
    { others: [Object.assign(side, mover(frames))] },
  ));
  display.run(6000);
  expect(new Set(steps(frames.slice(-30), 'drawn'))).toEqual(new Set([2]));
});

test('a scene launched as slomo begins is drawn from its start, at its own speed', async () => {
  const { scene } = await settled();
  const frames = [];
  display.game.scene.add('Side', Object.assign(new FixedStepScene('Side'), mover(frames)));
  scene.once = () => {
    scene.loop.slomo = 10;
    scene.scene.launch('Side');
  };
  display.run(100);
  expect(frames.map(({ drawn }) => Math.round(drawn))).toEqual([0, 6, 12, 18, 24, 30]);
});
