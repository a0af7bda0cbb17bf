// The rarer ways that Phaser has to write and to set up a scene.
import Phaser from 'phaser';
import { afterEach, expect, test } from 'vitest';
import { fixedStep, FixedStepScene } from '../../../src/systems/engine/loop';
import { VirtualDisplay } from '../../../tools/headless/display';
import { files } from '../../../tools/headless/files';
import { playFor, watch } from '../replay/bare';
import { bareConfig, log } from '../replay/games';
import { display, open, recorded, scene } from '../replay/opened';

afterEach(() => display?.game.isRunning && display.close());

test.each([
  [
    'its own initialize',
    {
      initialize: function () {
        FixedStepScene.call(this, { key: 'Main', fixedStep: { rate: 30 } });
      },
    },
    30,
  ],
  ['none', {}, 60],
])('a scene that Phaser.Class has made with %s ticks and replays', async (_how, own, rate) => {
  await open(
    new Phaser.Class({
      Extends: FixedStepScene,
      ...own,
      update() {
        log.push(Math.random());
      },
    }),
  );
  display.run(1001, 144);
  const { replay, seen } = recorded();
  expect([scene instanceof FixedStepScene, Math.abs(seen.length - rate) <= 1]).toEqual([
    true,
    true,
  ]);
  expect(await watch(display, replay, 60)).toEqual({ divergence: '', log: seen });
});

test("a scene whose map renames Phaser's plugins, and takes their names, plays and replays", async () => {
  files.set('level.json', new TextEncoder().encode('{}'));
  const map = {
    scenePlugin: 'scenes',
    load: 'loader',
    time: 'clock',
    tweens: 'moves',
    input: 'hands',
    arcadePhysics: 'arcade',
    data: 'notes',
    cameras: 'views',
  };
  const taken = {
    scene: 1,
    load: 2,
    time: 3,
    tweens: 4,
    input: 5,
    physics: 6,
    data: 7,
    cameras: 8,
  };
  await open(
    fixedStep({
      key: 'Main',
      map,
      preload() {
        Object.assign(this, taken);
        this.loader.json('level', 'level.json');
      },
      create() {
        const box = this.arcade.add.image(0, 0, '__WHITE').setVelocityX(60);
        this.moves.add({
          targets: box,
          alpha: 0,
          duration: 500,
          onComplete: () => log.push(this.loop.tick),
        });
        this.hands.keyboard.on('keydown', ({ code }) => log.push([code, box.x]));
      },
    }),
  );
  playFor(display, 100);
  const { replay, seen } = recorded();
  expect([seen.includes(30) || seen.includes(31), seen.length > 2]).toEqual([true, true]);
  expect(await watch(display, replay, 144)).toEqual({ divergence: '', log: seen });
});

test.each([
  [{}, 1],
  [{ delta: 1000 / 240 }, 4],
  [{ fps: 120 }, 2],
  [{ delta: 16.666 }, 1],
  [{ fps: 30 }, 1],
])("with Matter's runner set to %j, a tick has %i steps", async (runner, steps) => {
  const lengths = [];
  const Main = fixedStep({
    key: 'Main',
    create() {
      const { world } = this.matter;
      world.on('afterupdate', () => lengths.push(world.engine.timing.lastDelta));
    },
  });
  const own = await VirtualDisplay.open({
    ...bareConfig(Main),
    physics: { default: 'matter', matter: { runner } },
  });
  lengths.length = 0;
  own.game.scene.keys.Main.loop.advance(1);
  own.close();
  expect(lengths).toEqual(Array(steps).fill(1000 / 60 / steps));
});
