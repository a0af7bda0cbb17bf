// The other ways in which ordinary games change scenes and read input.
import Phaser from 'phaser';
import * as v from 'valibot';
import { afterEach, expect, test } from 'vitest';
import { playedRun } from '../../../src/systems/services/scenes/scenes';
import { Saves, Store } from '../../../src/systems/services/storage';
import { watch } from './bare';
import { log } from './games';
import { display, made, open, recorded, scene } from './opened';

const plain = (methods, key) => Object.assign(new Phaser.Scene(key), methods);
const click = (x = 5, y = 5) => ['move', 'down', 'up'].forEach((type) => display.mouse(type, x, y));
const tap = (code) => [true, false].forEach((down) => display.key(code, down));
afterEach(() => display.close());

test('a transition is a door, and the scene behind it is the game', async () => {
  await open(
    made({
      update() {
        if (this.loop.tick === 5) this.scene.transition({ target: 'Two', duration: 200 });
      },
    }),
    made(
      {
        update() {
          log.push(Math.random());
        },
      },
      'Two',
    ),
  );
  display.run(1000);
  expect(playedRun(display.game)?.scene.scene.key).toBe('Two');
  const { replay, seen } = recorded();
  expect(replay.ticks).toBeGreaterThan(50);
  const played = await watch(display, replay, 144);
  expect(played).toEqual({ divergence: '', log: seen });
});

test('a plain pop-up that pauses the game itself does not hold up its replay', async () => {
  await open(
    made({
      update() {
        if (this.loop.tick === 30) this.scene.launch('Talk');
      },
    }),
    plain(
      {
        create() {
          this.scene.pause('Main');
          this.input.once('pointerdown', () => this.scene.stop().resume('Main'));
        },
      },
      'Talk',
    ),
  );
  display.run(1000);
  click();
  display.run(1000);
  const { replay } = recorded();
  await Promise.all([scene.replay.play(replay), display.settle()]);
  display.run(4000);
  expect([scene.replay.playing, display.game.scene.isActive('Talk'), replay.warnings]).toEqual([
    false,
    false,
    [],
  ]);
});

test('a switch to a plain scene and back replays without that scene', async () => {
  await open(
    made({
      update() {
        if (this.loop.tick === 30) this.scene.switch('Map');
      },
    }),
    plain(
      {
        create() {
          this.input.on('pointerdown', () => this.scene.switch('Main'));
        },
      },
      'Map',
    ),
  );
  display.run(1000);
  click();
  display.run(1000);
  const played = await watch(display, recorded().replay, 60);
  expect([played.divergence, display.game.scene.isActive('Map')]).toEqual(['', false]);
});

test('switches between fixed-step scenes replay', async () => {
  const room = (to) => ({
    create() {
      this.input.keyboard.on('keydown-A', () => this.scene.switch(to));
    },
    update() {
      log.push(this.scene.key + Math.random());
    },
  });
  await open(made(room('Two')), made(room('Main'), 'Two'));
  for (let i = 0; i < 5; i++) {
    display.run(300);
    tap('KeyA');
  }
  display.run(100);
  const { replay, seen } = recorded();
  expect(await watch(display, replay, 144)).toEqual({ divergence: '', log: seen });
});

test('hover and drag go on in a scene that has paused its own loop', async () => {
  await open(
    made({
      create() {
        this.add
          .zone(100, 100, 50, 50)
          .setInteractive({ draggable: true })
          .on('pointerover', () => log.push('over'))
          .on('drag', () => log.push('drag'));
        this.input.keyboard.on('keydown-P', () => (this.loop.paused = !this.loop.paused));
      },
    }),
  );
  display.run(100);
  tap('KeyP');
  display.mouse('move', 100, 100);
  display.run(200);
  expect([...log]).toEqual(['over']);
  display.mouse('down', 100, 100);
  display.mouse('move', 120, 100);
  display.run(200);
  expect(log).toContain('drag');
  display.mouse('up', 120, 100);
  tap('KeyP');
  display.run(200);
  const { replay, seen } = recorded();
  expect(await watch(display, replay, 144)).toEqual({ divergence: '', log: seen });
});

test('a door with no data does not get the data of its last visit', async () => {
  await open(
    made({
      init({ back }) {
        this.back = back;
      },
      update() {
        if (this.loop.tick === 5) this.loop.goTo('Cave', this.back && { from: 'east' });
      },
    }),
    made(
      {
        init({ from = 'start' }) {
          log.push(from);
          this.from = from;
        },
        update() {
          if (this.loop.tick === 5 && this.from === 'start') this.loop.goTo('Main', { back: true });
        },
      },
      'Cave',
    ),
  );
  display.run(1000);
  const { replay, seen } = recorded();
  expect(await watch(display, replay, 60)).toEqual({ divergence: '', log: seen });
});

test('a drag that a replay ends in is let go for the player', async () => {
  await open(
    made({
      create() {
        this.card = this.add.zone(100, 100, 50, 50).setInteractive({ draggable: true });
        this.card
          .on('drag', (p, x, y) => this.card.setPosition(x, y))
          .on('dragend', () => log.push('end'));
      },
    }),
  );
  display.run(100);
  display.mouse('move', 100, 100);
  display.mouse('down', 100, 100);
  display.mouse('move', 150, 100);
  display.run(100);
  const { replay } = recorded();
  display.mouse('up', 150, 100);
  await watch(display, replay, 60);
  display.run(100);
  display.mouse('move', 500, 500);
  display.run(100);
  expect(scene.card.x).toBe(150);
});

test('a result screen that a replay opens saves nothing', async () => {
  const save = new Store(new Saves('p1'), 'save', { coins: v.optional(v.number(), 0) });
  await open(
    made({
      update() {
        if (this.loop.tick === 30) this.scene.start('Over', { coins: 10 });
      },
    }),
    plain(
      {
        create({ coins }) {
          save.update((data) => (data.coins += coins));
        },
      },
      'Over',
    ),
  );
  display.run(1000);
  const { replay } = recorded();
  display.game.scene.stop('Over');
  await watch(display, replay, 60);
  display.run(100);
  expect(save.data.coins).toBe(10);
});

test("a run hears the input manager's pointerlockchange", async () => {
  await open(
    made({
      create() {
        this.input.manager.events.on('pointerlockchange', () => log.push('lock'));
      },
    }),
  );
  display.game.input.onPointerLockChange({});
  expect(log).toEqual(['lock']);
});

test('a key combo replays', async () => {
  await open(
    made({
      create() {
        this.input.keyboard.createCombo('AAD', { maxKeyDelay: 300, resetOnMatch: true });
        this.input.keyboard.on('keycombomatch', () => log.push(this.loop.tick));
      },
    }),
  );
  for (const c of 'AADAAD') {
    display.run(100);
    tap('Key' + c);
  }
  const { replay, seen } = recorded();
  expect(seen.length).toBe(2);
  expect(await watch(display, replay, 144)).toEqual({ divergence: '', log: seen });
});

test('a locked mouse loses none of its movement', async () => {
  await open(
    made({
      create() {
        this.aim = 0;
        this.input.on('pointermove', (p) => (this.aim += p.movementX));
      },
      replayState() {
        return [this.aim];
      },
    }),
  );
  display.game.input.mousePointer.locked = true;
  for (let i = 0; i < 144; i++) {
    const event = new window.MouseEvent('mousemove', { bubbles: true });
    for (const [k, value] of Object.entries({ movementX: 5, movementY: 0, pageX: 9, pageY: 9 }))
      Object.defineProperty(event, k, { value });
    display.game.canvas.dispatchEvent(event);
    display.frame(1000 / 144);
  }
  display.run(100);
  expect(scene.aim).toBe(720);
  expect((await watch(display, recorded().replay, 60)).divergence).toBe('');
});

test('a recording ends with its run, though a backdrop ticks on', async () => {
  await open(
    made({
      create() {
        this.scene.launch('Stars');
      },
      update() {
        if (this.loop.tick === 30) this.scene.start('Over');
      },
    }),
    made({}, 'Stars'),
    plain({}, 'Over'),
  );
  display.run(3000);
  expect(recorded().replay.ticks).toBe(30);
});

test('a pause in the middle of a transition replays', async () => {
  await open(
    made({
      update() {
        log.push(Math.random());
        if (this.loop.tick === 5) this.scene.transition({ target: 'Two', duration: 500 });
      },
    }),
    made(
      {
        update() {
          log.push(this.loop.tick);
        },
      },
      'Two',
    ),
  );
  display.run(200);
  const both = ['Main', 'Two'].map((key) => display.game.scene.keys[key]);
  for (const { sys } of both) sys.pause();
  display.run(200);
  for (const one of both) scene.scene.resume(one);
  display.run(1500);
  const { replay, seen } = recorded();
  expect(await watch(display, replay, 60)).toEqual({ divergence: '', log: seen });
});

test('a scene that is left playing when its launcher stops is the game', async () => {
  const update = function () {
    if (this.loop.tick === 5) this.scene.launch('Two');
    if (this.loop.tick === 9) this.scene.stop();
  };
  await open(made({ update }), made({}, 'Two'));
  display.run(500);
  expect(playedRun(display.game)).toBe(display.game.scene.keys.Two.loop.run);
});
