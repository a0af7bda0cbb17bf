import { afterEach, expect, test } from 'vitest';
import { FixedStepScene, gameSpeedRow, save } from '../../../src/systems';
import { packProgress, readProgress } from '../../../src/systems/app/progress/file';
import { planLoad } from '../../../src/systems/app/progress/load';
import { bootGame, playBack } from '../../../tools/headless/playtest';
import { hooks } from '../../../src/systems/engine/patches';
import { probe } from '../../probe';

const display = await bootGame();
const row = gameSpeedRow();

function setSpeed(wanted) {
  for (let i = 0; i < 6 && row.value() !== wanted; i++) row.choose();
  expect(row.value()).toBe(wanted);
}

/** How many ticks a scene runs in two seconds, to the nearest four. */
function ticksOf({ loop }, hertz = 60) {
  const before = loop.tick;
  display.run(2000, hertz);
  return 4 * Math.round((loop.tick - before) / 4);
}

afterEach(() => setSpeed('100%'));

test('the row goes from 100% down to 50%, and round again', () => {
  const shown = Array.from({ length: 7 }, () => (row.choose(), row.value()));
  expect(shown).toEqual(['90%', '80%', '70%', '60%', '50%', '100%', '90%']);
});

test.each([30, 60, 144])('it slows a run at once, on top of its slomo, at %i Hz', async (hertz) => {
  const { scene } = await probe({});
  expect(ticksOf(scene, hertz)).toBe(120);
  setSpeed('80%');
  expect(ticksOf(scene, hertz)).toBe(96);
  setSpeed('50%');
  expect([ticksOf(scene, hertz), scene.loop.slomo]).toEqual([60, 1]);
  scene.loop.slomo = 3;
  expect([ticksOf(scene, hertz), scene.loop.slomo]).toEqual([20, 3]);
});

test('play sees the same at half speed, by every clock, and records the same', async () => {
  async function playAt(speed) {
    setSpeed(speed);
    const seen = [];
    let began;
    // What `Date.now` does in a run, with the display's time for the real date.
    const date = () => hooks.ownTime.date(2e12 + Math.floor(display.now));
    const { scene } = await probe(
      {
        update(time, delta) {
          began ??= date();
          const { tick, slomo } = this.loop;
          seen.push([time, delta, date() - began, slomo, JSON.stringify(save.data)]);
          if (tick === 30) this.loop.slomo = 2;
          if (tick === 60) this.loop.freeze(100);
          if (tick === 120) this.loop.paused = true;
        },
      },
      { seed: 'same', time: 0 },
    );
    while (!scene.loop.paused) display.frame(20);
    return { seen, recording: scene.replay.recording() };
  }
  const [full, half] = [await playAt('100%'), await playAt('50%')];
  expect(half.seen).toEqual(full.seen);
  expect(half.recording.checksums).toEqual(full.recording.checksums);
  expect(JSON.stringify(half.recording)).not.toMatch(/speed|percent/);
  expect((await playBack(half.recording)).divergence).toBe('');
});

test('a replay plays at full speed, and the player takes over at their own', async () => {
  setSpeed('50%');
  const { scene } = await probe({});
  scene.loop.advance(150);
  void scene.replay.play(scene.replay.recording());
  display.run(100);
  expect([ticksOf(scene), scene.replay.playing]).toEqual([120, true]);
  display.run(1000);
  expect([ticksOf(scene), scene.replay.playing]).toEqual([60, false]);
});

test('a fixed-step scene that is not the game keeps its speed', async () => {
  setSpeed('50%');
  const { scene } = await probe({});
  const backdrop = display.game.scene.add('Backdrop', new FixedStepScene('Backdrop'), true);
  display.frame();
  expect([ticksOf(scene), ticksOf(backdrop)]).toEqual([60, 120]);
});

test('it goes with a progress file, and a file without it changes nothing', async () => {
  const planOf = async (text) => planLoad(await readProgress(new File([text], 'a.json')));
  const without = JSON.stringify(packProgress());
  setSpeed('70%');
  const slowed = JSON.stringify(packProgress());
  expect((await planOf(without)).changes).toEqual([]);

  setSpeed('100%');
  const plan = await planOf(slowed);
  expect(plan.changes).toEqual([{ name: 'Game speed', from: '100%', to: '70%' }]);
  plan.carryOut();
  expect(row.value()).toBe('70%');
});
