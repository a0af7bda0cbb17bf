// What is saved while a replay is on screen.
import { probe, tap } from '../../probe';
import Phaser from 'phaser';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { outsideRun } from '../../../src/systems/engine/loop';
import { watchReplay } from '../../../src/systems/engine/replay';
import { saves, Store } from '../../../src/systems/services/storage';
import { playBack } from '../../../tools/headless';

test("the player's changes are saved, and those that answer the replay are not", async () => {
  const count = v.optional(v.number(), 0);
  const store = new Store(saves, 'counts', {
    run: count,
    hud: count,
    mute: count,
    menu: count,
    page: count,
  });
  const add = (field) => store.update((data) => data[field]++);
  const plain = (key, update) => Object.assign(new Phaser.Scene(key), { update });

  const { scene, display } = await probe({
    update() {
      if (this.loop.tick === 5) this.scene.launch('Meter');
      if (this.loop.tick === 10) add('run');
    },
  });
  const hud = plain('Meter', function () {
    if (scene.loop.tick === 20) add('hud');
    if (this.actions.pressed('slomo')) add('mute');
  });
  display.game.scene.add('Meter', hud);
  display.run(2000);
  await Promise.all([watchReplay(display.game, scene.replay.recording()), display.settle()]);

  display.game.scene.add(
    'Over',
    plain('Over', () => scene.loop.tick === 30 && add('menu')),
    true,
  );
  display.run(1000);
  add('page');
  tap(display, 'Space');
  expect(scene.replay.playing).toBe(true);
  expect(store.data).toEqual({ run: 1, hud: 1, mute: 1, menu: 1, page: 1 });
});

test("a replay's data stays the same object, though a HUD reads the player's own meanwhile", async () => {
  const store = new Store(saves, 'hand', { cards: v.optional(v.array(v.number()), []) });
  const { scene, display } = await probe({
    create() {
      this.redraws = 0;
    },
    update() {
      if (this.drawn !== store.data) this.redraws++;
      this.drawn = store.data;
    },
  });
  display.run(500);
  const recording = scene.replay.recording();
  store.update(({ cards }) => cards.push(7));
  display.game.events.on('poststep', () => store.data.cards);
  await Promise.all([watchReplay(display.game, recording), display.settle()]);
  display.run(300);
  expect([scene.replay.playing, scene.redraws]).toEqual([true, 1]);
});

test('a store that changes in mid-tick does so at the same read, with frames or without', async () => {
  const store = new Store(saves, 'purse', { gold: v.optional(v.number(), 0) });
  const { scene, display } = await probe({
    update() {
      this.gold = store.data.gold;
      if (this.loop.tick === 9 && !this.replay.playing)
        outsideRun(() => store.update((data) => data.gold++));
    },
    replayState: () => [store.data.gold],
  });
  display.run(500);
  expect((await playBack(scene.replay.recording())).divergence).toBe('');
});
