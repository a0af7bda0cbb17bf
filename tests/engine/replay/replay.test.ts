import Phaser from 'phaser';
import { expect, test, vi } from 'vitest';
import { GAME_ID } from '../../game/src/config';
import { save, saves } from '../../../src/systems/services/storage';
import { decodeReplay, watchReplay } from '../../../src/systems/engine/replay';
import { readTape, writeTape } from '../../../src/systems/engine/replay/tape';
import { readReplay } from '../../../tools/headless/check';
import { playBack } from '../../../tools/headless/playtest';
import { plugIn, probe, tap, unplug } from '../../probe';
import { anglesScene } from './anglesScene';
import { isPhaser3 } from '../../version';

const KEYS = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyR'];
const throughFile = (replay) => decodeReplay('run', JSON.stringify(replay), GAME_ID);

/** Presses or releases a key every 100 ms. */
function mash(display, seconds, keys = KEYS) {
  const rng = new Phaser.Math.RandomDataGenerator(['mash']);
  const down = {};
  for (let i = 0; i < seconds * 10; i++) {
    const code = rng.pick(keys);
    display.key(code, (down[code] = !down[code]));
    display.run(100, 50);
  }
}

async function record(methods = anglesScene(), seconds = 5) {
  const { scene, display } = await probe(methods);
  mash(display, seconds);
  return { scene, display, replay: throughFile(scene.replay.recording()) };
}

test.each([
  [30, 1],
  [144, 4],
  [240, 0.5],
])('a replay holds at %i Hz in slomo %d, through a pause and stray keys', async (hertz, slomo) => {
  const { scene, display, replay } = await record();
  const end = [scene.ship.x, scene.score];
  let replayed;
  await Promise.all([watchReplay(display.game, replay), display.settle()]);
  scene.events.on('postupdate', () => {
    if (scene.loop.tick === replay.ticks) replayed = [scene.ship.x, scene.score];
  });
  scene.loop.slomo = slomo;
  display.run(1000, hertz);
  tap(display, 'Escape', 'Escape', 'KeyD', 'KeyR');
  while (scene.replay.playing) display.frame(1000 / hertz);
  expect(scene.replay.divergence).toBe('');
  expect(replayed).toEqual(end);
});

test('a run recorded after a restart, with a pause, a held key and a stick, holds', async () => {
  const { scene, display } = await record();
  display.key('KeyR', true);
  scene.scene.restart();
  plugIn().axes = [0.43, -0.61];
  display.run(700);
  tap(display, 'KeyP', 'KeyR', 'KeyP');
  mash(display, 2);
  unplug();
  const replay = throughFile(scene.replay.recording());
  expect(replay.ticks).toBeGreaterThan(150);
  expect((await playBack(replay)).divergence).toBe('');
  expect(scene.replay.recording()).toEqual(replay);
});

test("the actions' pointer is replayed as the tick saw it, under a moving camera", async () => {
  let sum;
  const { scene, display } = await probe({
    create() {
      sum = 0;
    },
    update() {
      this.cameras.main.scrollX += 1.37;
      sum += this.actions.pointer.x + this.actions.pointer.buttons;
    },
  });
  for (let i = 0; i < 90; i++) {
    display.mouse(['move', 'down', 'up'][i % 3], i * 7.3, 50);
    display.frame(11);
  }
  const recorded = sum;
  await playBack(throughFile(scene.replay.recording()));
  expect(sum).toBe(recorded);
  expect(sum).toBeGreaterThan(1000);
});

test("a version 1 replay's pointer is a place in the world, wherever the camera is", async () => {
  const seen = [];
  const { scene } = await probe({
    update() {
      this.cameras.main.scrollX += 9;
      seen.push(Object.values(this.actions.pointer));
    },
  });
  const changes = { 'pointer.x': [2, 12.3, 1, -7], 'pointer.buttons': [3, 1] };
  const sample = readReplay('tests/engine/replay/samples/replay-v1.json');
  await playBack({ ...sample, scene: scene.scene.key, ticks: 3, input: { changes, presses: {} } });
  expect(seen).toEqual([
    [0, 0, 0],
    [12.3, 0, 0],
    [-7, 0, 1],
  ]);
  scene.loop.advance(70);
  expect(seen.at(-1)[0]).toBeGreaterThan(600);
  const played = seen.splice(0);
  await playBack(throughFile(scene.replay.recording()));
  expect(seen).toEqual(played);
});

function flipLastBit(value) {
  const float = new Float64Array([value]);
  new Uint8Array(float.buffer)[0] ^= 1;
  return float[0];
}

test.each([
  ['a velocity', (scene) => [scene.rocks[0].body.velocity, 'x']],
  ['a position', (scene) => [scene.ship.body.position, 'y']],
  ['the generator', (scene) => [scene.loop.rng, 's1']],
  ['declared state', (scene) => [scene, 'score']],
])('one bit of %s is caught, and placed', async (_name, find) => {
  const { scene, replay } = await record();
  const { update } = scene;
  scene.update = (time) => {
    update.call(scene, time);
    const [owner, key] = find(scene);
    if (scene.loop.tick === 130) owner[key] = flipLastBit(owner[key]);
  };
  expect((await playBack(replay)).divergence).toBe(
    'Diverged between ticks 120 and 180. The level has not changed since it was recorded.',
  );
});

test('in a crowd that takes turns, every body is still covered', async () => {
  let astray = -1;
  const { scene } = await probe({
    create() {
      for (let i = 0; i < 1200; i++) this.physics.add.body(i === astray ? 1 : 0, 0, 1, 1);
    },
  });
  scene.loop.advance(3);
  const replay = scene.replay.recording();
  expect((await playBack(replay)).divergence).toBe('');
  for (astray of [0, 1, 1199]) expect((await playBack(replay)).divergence).toMatch(/^Diverged/);
});

test('a Matter body is covered too', async () => {
  const { scene, display } = await probe({});
  const matter = new scene.constructor({ key: 'Matter', physics: { matter: {} } });
  let nudge = 0;
  matter.create = () => matter.matter.add.circle(100 + nudge, 100, 10);
  display.game.scene.add('Matter', matter, true);
  matter.loop.advance(70);
  const replay = matter.replay.recording();
  expect((await playBack(replay)).divergence).toBe('');
  nudge = 1e-13;
  expect((await playBack(replay)).divergence).toMatch(/ticks 0 and 60/);
});

test('one dropped input is caught, also after the last periodic checksum', async () => {
  const { scene, display } = await record(anglesScene(), 2);
  display.key('KeyR', false);
  display.run(50);
  tap(display, 'KeyR');
  const replay = scene.replay.recording();
  const inputs = readTape(replay.input);
  const press = inputs.findLastIndex(({ kind }) => kind[2] === 'press');
  replay.input = writeTape(inputs.toSpliced(press, 1));
  expect((await playBack(replay)).divergence).toMatch(`between ticks 120 and ${replay.ticks}`);
});

test('what is only for show is not covered', async () => {
  const { scene, replay } = await record();
  scene.events.once(
    'create',
    () =>
      scene.add.particles(0, 0, 'spark', { speed: { min: 1, max: 9 } }) &&
      scene.cameras.main.shake(900),
  );
  expect((await playBack(replay)).divergence).toBe('');
});

/** It is no plain data, which a replay would put back as it was. */
class Level {
  constructor(fields) {
    Object.assign(this, fields);
  }
}

test('a divergence says when the level has changed, and a run that ends early has diverged', async () => {
  const level = new Level({ hash: 'old' });
  const { scene, replay } = await record({ level });
  level.hash = 'new';
  scene.update = () => scene.loop.tick === 70 && scene.scene.restart();
  expect((await playBack(replay)).divergence).toBe(
    'Diverged between ticks 60 and 70. The level has changed since it was recorded.',
  );
});

test.each([
  [{ hash: 'a' }, 'not changed'],
  [{ hash: 'a', version: 'a+old' }, 'changed'],
])('a level that was %o, and now has a version, has %s', async (was, verdict) => {
  const level = new Level(was);
  const { scene, replay } = await record({ level });
  level.version = 'a+new';
  scene.update = () => scene.loop.tick === 70 && scene.scene.restart();
  expect((await playBack(replay)).divergence).toContain(`The level has ${verdict} since`);
});

test('a minute of keyboard play, at ten changes a second under a moving camera, is under 5 KB', async () => {
  const methods = anglesScene();
  const { scene, display } = await probe(methods);
  scene.cameras.main.startFollow(scene.ship);
  mash(display, 60);
  expect(scene.loop.tick).toBeGreaterThanOrEqual(3599);
  expect(JSON.stringify(scene.replay.recording()).length).toBeLessThan(5000);
});

test('playback writes no saves, and fast-forward plays no sounds', async () => {
  const { scene, replay } = await record(
    {
      update() {
        save.update((data) => (data.bestMs.ticks = this.loop.tick));
        this.sound.play('gem');
      },
    },
    1,
  );
  save.update((data) => (data.bestMs.ticks = 0));
  const play = vi.spyOn(scene.sound, 'play');
  await playBack(replay);
  expect([save.data.bestMs.ticks, play.mock.calls.length]).toEqual([0, 0]);
  scene.loop.advance(1);
  expect([save.data.bestMs.ticks, play.mock.calls.length]).toEqual([replay.ticks + 1, 1]);
});

test('the recording of a crash ends with the input that caused it', async () => {
  const { scene, display } = await probe({
    update() {
      if (this.actions.pressed('rotate')) throw new Error(`crash at ${this.loop.tick}`);
    },
  });
  scene.loop.advance(59);
  display.key('KeyR', true);
  expect(() => scene.loop.advance(1)).toThrow('crash at 60');
  await expect(playBack(throughFile(scene.replay.recording()))).rejects.toThrow('crash at 60');
});

test('version 1 of the format still plays', async () => {
  const { scene } = await probe(anglesScene());
  const sample = readReplay('tests/engine/replay/samples/replay-v1.json');
  expect((await playBack({ ...sample, scene: scene.scene.key })).divergence).toMatch(
    // Arcade rounds a sprite's angle in another way there.
    isPhaser3 ? /^$/ : /It is from Phaser 3.90.0, and this is 4/,
  );
  expect(scene.loop.tick).toBe(sample.ticks);
});

test('start data is recorded as it was at the start, however deep', async () => {
  const { scene, display } = await probe({
    update() {
      if (this.sys.settings.data.ship) this.sys.settings.data.ship.fuel--;
    },
  });
  scene.scene.restart({ ship: { fuel: 200 } });
  display.run(500);
  const replay = scene.replay.recording();
  await playBack(replay);
  expect([replay.data, scene.replay.recording().data]).toEqual(
    Array(2).fill({ ship: { fuel: 200 } }),
  );
});

test('a run that the scene manager restarted in the middle of a tick is recorded cleanly', async () => {
  let restarts = 1;
  const { scene, display } = await probe({
    update() {
      if (this.loop.tick === 5 && restarts-- > 0) this.game.scene.start(this.scene.key);
    },
  });
  display.run(1500);
  expect((await playBack(throughFile(scene.replay.recording()))).divergence).toBe('');
});

test('a run reads the save as it was, with its own changes and those from the pause screen', async () => {
  const seen = [];
  save.update((data) => Object.assign(data, { bestMs: { coins: 5 }, music: 0.8 }));
  const { scene, display } = await probe({
    update() {
      if (this.actions.pressed('rotate')) save.update((data) => seen.push(--data.bestMs.coins));
      if (this.loop.tick % 5 === 0) seen.push(save.data.bestMs.coins, save.data.music);
    },
  });
  tap(display, 'KeyR', 'Escape');
  save.update((data) => (data.music = 0.1));
  tap(display, 'Escape', 'KeyR');
  const [replay, recorded] = [throughFile(scene.replay.recording()), seen.splice(0)];
  expect(recorded).toEqual(expect.arrayContaining([4, 3, 0.8, 0.1]));

  save.update((data) => Object.assign(data, { bestMs: { coins: 99 }, music: 1 }));
  const stored = saves.read('save');
  await playBack(replay);
  expect([seen, saves.read('save'), save.data.bestMs.coins]).toEqual([recorded, stored, 99]);
});

test('a replay that is saved under the pause screen does not end paused', async () => {
  const { scene, display } = await record(anglesScene(), 1);
  tap(display, 'Escape');
  expect((await playBack(scene.replay.recording())).divergence).toBe('');
  expect(scene.sys.isActive()).toBe(true);
});
