import { readFileSync } from 'node:fs';
import Phaser from 'phaser';
import { afterEach, describe, expect, test } from 'vitest';
import { files } from '../../../tools/headless/files';
import { meddler, playFor, throughFile, watch } from './bare';
import { GAMES, log, settings } from './games';
import { display, made, open, recorded, scene } from './opened';

afterEach(() => {
  display.close();
  navigator.getGamepads = () => [];
  Object.assign(settings, { effects: true, fontSize: 190 });
});

describe.each(Object.keys(GAMES))('%s, in a bare game,', (name) => {
  test('replays at any refresh rate, twice in a page, with live input kept out', async () => {
    await open(GAMES[name]);
    playFor(display, 900);
    const { replay, seen } = recorded();
    expect(seen.length).toBeGreaterThan(4);
    expect(replay.warnings).toEqual([]);
    for (const hertz of [24, 165]) {
      const played = await watch(display, replay, hertz, meddler(display, 'viewer'));
      expect(played).toEqual({ divergence: '', log: seen });
    }
  });

  test('replays in a new page, with other settings and fonts, and with no frames', async () => {
    await open(GAMES[name]);
    playFor(display, 900, 'another');
    const { replay, seen } = recorded();
    display.close();
    Object.assign(settings, { effects: false, fontSize: 120 });
    await open(GAMES[name]);
    await Promise.all([scene.replay.play(replay), display.settle()]);
    scene.replay.fastForward(replay.ticks);
    expect([scene.replay.playing, scene.replay.divergence, log]).toEqual([false, '', seen]);
    expect(scene.replay.recording().input.events.indexOf(replay.input.events)).toBe(0);
  });

  test('diverges without its input', async () => {
    await open(GAMES[name]);
    playFor(display, 400);
    const silent = { ...recorded().replay, input: { kinds: [], events: '' } };
    expect((await watch(display, silent, 60)).divergence).toMatch(/^Diverged/);
  });
});

test('what one scene reads from another is the same at any frame rate, and each keeps its pace', async () => {
  const logs = [];
  for (const hertz of [20, 60, 144, 61]) {
    const Other = made(
      {
        create() {
          this.loop.slomo = 2;
        },
      },
      { key: 'Other', fixedStep: { rate: 50 } },
    );
    const Main = made({
      create() {
        this.scene.launch('Other');
      },
      update() {
        log.push(this.scene.get('Other').loop.tick);
      },
    });
    if (display?.game.isRunning) display.close();
    await open(Main, Other);
    display.run(3100, hertz);
    logs.push(log.slice(0, 180));
  }
  expect(logs).toEqual(Array(4).fill(logs[0]));
  expect(logs[0].at(-1)).toBe(75);
});

test("slomo set from outside is recorded, and a viewer's slomo and pause change nothing", async () => {
  await open(GAMES.Waves);
  playFor(display, 100);
  display.game.scene.keys.Weather.loop.slomo = 3;
  for (const order of ['pause', 'resume']) display.game.scene[order]('Weather');
  playFor(display, 500);
  const { replay, seen } = recorded();
  const played = await watch(display, replay, 60, (frame) => {
    if (frame % 50 === 10) scene.loop.slomo = 0.5;
    if (frame % 50 === 20 && scene.sys.isActive()) scene.sys.pause();
    if (frame % 50 === 25) scene.sys.resume();
  });
  expect(played).toEqual({ divergence: '', log: seen });
});

test('a pop-up that slept through a restart is part of the next run', async () => {
  await open(GAMES.Waves);
  while (!display.game.scene.isSleeping('Shop')) playFor(display, 50, `${display.now}`);
  scene.scene.restart();
  display.frame();
  log.length = 0;
  playFor(display, 600);
  const { replay, seen } = recorded();
  expect(seen.length).toBeGreaterThan(0);
  expect(await watch(display, replay, 60)).toEqual({ divergence: '', log: seen });
});

test('a backdrop that the last run left running stays out of the replay', async () => {
  const Stars = made({ update: () => Math.random() }, 'Stars');
  await open(
    made({
      create() {
        if (!this.scene.isActive('Stars')) this.scene.launch('Stars');
      },
      update() {
        log.push(Math.random());
      },
    }),
    Stars,
  );
  scene.scene.restart();
  display.run(1500);
  const { replay, seen } = recorded();
  display.game.scene.stop('Stars');
  expect(await watch(display, replay, 60)).toEqual({ divergence: '', log: seen });
});

test('a door keeps the run, through a load of any length; a restart begins another', async () => {
  const room = {
    init({ room = 0 }) {
      this.room = room;
    },
    preload() {
      files.set(`room${this.room}`, new Uint8Array([65]));
      this.load.text(`room${this.room}`, `room${this.room}`);
    },
    create() {
      this.input.keyboard.on('keyup-H', () =>
        this.loop.goTo(this.room % 3 ? 'Main' : 'Cave', { room: this.room + 1 }),
      );
      this.input.on('pointerup', ({ x }) =>
        log.push([this.scene.key, this.room, this.loop.tick, x, Math.random()]),
      );
    },
  };
  await open(made(room), made(room, 'Cave'));
  const meddle = meddler(display, 'doors');
  for (let frame = 1; frame < 1500; frame++) {
    meddle();
    display.frame();
    if (frame % 20 === 0) display.finishLoading();
  }
  display.finishLoading();
  const { replay, seen } = recorded();
  const { run } = scene.loop;
  expect([replay.scene, replay.data]).toEqual(['Main', {}]);
  expect(run.scene.room).toBeGreaterThan(4);
  expect(await watch(display, replay, 144)).toEqual({ divergence: '', log: seen });

  const last = scene.loop.run.scene;
  last.scene.restart();
  await display.settle();
  expect(last.replay.recording()).toMatchObject({ ticks: 0, data: { room: last.room } });
});

test('a scene that is added in play joins the run', async () => {
  const Added = made(
    {
      update() {
        log.push(Math.random());
      },
    },
    'Added',
  );
  await open(
    made({
      update() {
        if (this.loop.tick === 5) this.scene.add('Added', Added, true);
        if (this.loop.tick === 9) this.scene.remove('Added');
      },
    }),
  );
  display.run(1000, 5);
  const { replay, seen } = recorded();
  expect(seen).toHaveLength(4);
  expect(await watch(display, replay, 144)).toEqual({ divergence: '', log: seen });
});

describe('a plain scene over a paused run', () => {
  async function talk(effect) {
    class Talk extends Phaser.Scene {
      create() {
        this.input.once('pointerdown', () => {
          effect(this.scene.get('Main'));
          this.scene.stop().resume('Main', { answer: 42 });
        });
      }
    }
    const Main = made({
      create() {
        this.coins = 0;
        this.hero = this.physics.add.image(0, 0, '__WHITE');
        this.hero.speed = 1;
        this.events.off('resume').on('resume', (sys, { answer }) => log.push(answer));
      },
      update() {
        if (this.loop.tick === 30) this.scene.pause().launch('Talk');
      },
    });
    await open(Main, new Talk('Talk'));
    display.run(1000);
    display.mouse('down', 5, 5);
    display.mouse('up', 5, 5);
    display.run(1000);
    return recorded();
  }

  test('replays if it only answers, and is not shown again', async () => {
    const { replay } = await talk(() => {});
    expect(await watch(display, replay, 60)).toEqual({ divergence: '', log: [42] });
    expect([replay.warnings, display.game.scene.isActive('Talk')]).toEqual([[], false]);
  });

  test.each([
    ['Main.coins', (main) => main.coins++],
    ['Main.hero.speed', (main) => main.hero.speed++],
    ['a body or the replayState() of Main', (main) => main.hero.setVelocityX(5)],
    ['"coins" in the registry', (main) => main.registry.set('coins', 1)],
  ])('is named if it changes %s', async (what, effect) => {
    expect((await talk(effect)).replay.warnings).toEqual([
      expect.stringContaining(`changed ${what} at tick 30`),
    ]);
  });
});

describe("a plain HUD's button", () => {
  async function press(effect) {
    class Hud extends Phaser.Scene {
      create() {
        this.input.on('pointerdown', () => effect(this.scene.get('Main')));
      }
    }
    const Main = made({
      create() {
        Object.assign(this, { bombs: 0, clicks: 0, draws: 0 });
        this.input.on('pointerdown', () => this.clicks++);
      },
      render() {
        this.draws++;
      },
    });
    await open(Main, new Hud({ key: 'Hud', active: true }));
    display.run(510, 240);
    const { session } = scene.replay;
    for (const type of ['down', 'up', 'down']) {
      display.mouse(type, 5, 5);
      display.run(200, 240);
    }
    return [...session.transcript.warnings];
  }

  test('is named once if it changes a run that is going', async () => {
    expect(await press((main) => main.bombs++)).toEqual([
      expect.stringContaining('changed Main.bombs at tick 30'),
    ]);
  });

  test.each([
    ['does nothing', () => {}],
    ['slows the run', (main) => (main.loop.slomo = 2)],
    [
      'resets the score and restarts',
      (main) => main.registry.set('score', 0) && main.scene.restart(),
    ],
  ])('is not named if it %s', async (_what, effect) => {
    expect(await press(effect)).toEqual([]);
  });
});

test('a generator that is given no seed replays', async () => {
  const { Math: maths } = Phaser;
  await open(made({ update: () => log.push(new maths.RandomDataGenerator().frac()) }));
  display.run(500);
  const { replay, seen } = recorded();
  expect([new Set(seen).size, maths.RND instanceof maths.RandomDataGenerator]).toEqual([
    seen.length,
    true,
  ]);
  expect((await watch(display, replay, 144)).log).toEqual(seen);
});

test('play that waits for particles or a shake to end replays', async () => {
  await open(
    made({
      create() {
        const lifespan = { min: 100, max: 900 };
        const sparks = this.add.particles(0, 0, '__WHITE', { lifespan, emitting: false });
        const note = () => log.push([this.loop.tick, Math.random()]);
        sparks.on('complete', () => note() && this.cameras.main.shake(100)).explode(3);
        this.cameras.main.on('camerashakecomplete', () => note() && sparks.explode(3));
      },
    }),
  );
  display.run(5000);
  const { replay, seen } = recorded();
  expect(seen.length).toBeGreaterThan(6);
  expect(await watch(display, replay, 144)).toEqual({ divergence: '', log: seen });
});

test('start data that JSON cannot hold is named, and the rest is kept', async () => {
  await open(made({}));
  const loop = {};
  loop.loop = loop;
  scene.registry.set({ bag: new Set(), music: new Phaser.Events.EventEmitter() });
  scene.scene.restart({ room: [1], when: new Date(), loop, far: Infinity, none: undefined });
  display.frame();
  const { data, warnings } = scene.replay.recording();
  expect(data).toEqual({ room: [1] });
  expect(warnings.map((warning) => warning.split('"')[1])).toEqual(['when', 'loop', 'far', 'bag']);
});

test("a replay has the registry of its start, and one left half-way gives the player's back", async () => {
  await open(
    made({
      update() {
        log.push(this.registry.inc('coins').get('coins'), this.registry.get('key'));
      },
    }),
  );
  scene.registry.set('coins', 500);
  scene.scene.restart();
  log.length = 0;
  display.run(500);
  const { replay, seen } = recorded();
  scene.registry.set({ coins: 7, key: true });
  await Promise.all([scene.replay.play(replay), display.settle()]);
  scene.replay.fastForward(3);
  display.game.scene.stop('Main');
  expect(scene.registry.getAll()).toEqual({ coins: 7, key: true });
  expect((await watch(display, replay, 60)).log).toEqual(seen);
});

test('RND that the game has sown is kept, goes on at a restart, and is not moved by a HUD', async () => {
  class Hud extends Phaser.Scene {
    update() {
      Phaser.Math.RND.frac();
      Math.random();
    }
  }
  await open(
    made({
      create() {
        log.push(Phaser.Math.RND.frac());
      },
    }),
    new Hud('Hud'),
  );
  display.game.scene.stop('Main');
  Phaser.Math.RND.sow(['daily']);
  log.length = 0;
  for (let i = 0; i < 2; i++) display.game.scene.start('Main');
  const daily = new Phaser.Math.RandomDataGenerator(['daily']);
  expect(log).toEqual([daily.frac(), daily.frac()]);

  scene.update = () => log.push(Phaser.Math.RND.frac(), Math.random());
  display.game.scene.start('Hud');
  log.length = 0;
  display.game.scene.start('Main');
  display.run(500);
  const { replay, seen } = recorded();
  expect((await watch(display, replay, 144)).log).toEqual(seen);
});

test("a plain scene's button keeps a click from the run, as it does in stock Phaser", async () => {
  class Hud extends Phaser.Scene {
    create() {
      this.add.zone(50, 50, 100, 100).setInteractive();
    }
  }
  await open(
    made({
      create() {
        this.input.on('pointerdown', ({ x }) => log.push(x));
      },
    }),
    new Hud({ key: 'Hud', active: true }),
  );
  display.run(100);
  for (const x of [50, 500]) for (const type of ['move', 'down', 'up']) display.mouse(type, x, 50);
  expect(log).toEqual([500]);
});

test.each([
  ['key', () => display.key('KeyA', true)],
  ['click', () => display.mouse('down', 5, 5)],
  ['touch', () => display.touch('start', 5, 5)],
])('an exception in the listener of a %s reaches the test', async (_input, send) => {
  const crash = () => expect.unreachable('planted');
  await open(
    made({
      create() {
        this.input.on('pointerdown', crash).keyboard.on('keydown', crash);
      },
    }),
  );
  expect(send).toThrow('planted');
});

test('more fingers than there are pointers are ignored, as in stock Phaser', async () => {
  await open(
    made({
      create() {
        this.input.on('pointermove', ({ x }) => log.push(x));
      },
    }),
  );
  for (const type of ['start', 'move', 'end']) {
    for (const finger of [0, 1, 2]) display.touch(type, 100 + finger, 100, finger);
    display.run(50);
  }
  expect(log).toEqual([100, 101]);
});

test('a key that is down when the player takes over from a replay comes up', async () => {
  await open(GAMES.Waves);
  display.key('KeyD', true);
  display.run(300);
  const { replay } = recorded();
  await watch(display, replay, 60);
  expect(scene.keys.D.isDown).toBe(false);
  display.run(300);
  expect((await watch(display, recorded().replay, 60)).divergence).toBe('');
});

describe('size', () => {
  const size = () => JSON.stringify(scene.replay.recording()).length;

  test("a minute of Phaser's keys, with their repeats and a mouse that nothing reads, is under 5 KB", async () => {
    await open(
      made({
        create() {
          this.input.keyboard.addKeys('W,A,S,D,SPACE');
        },
      }),
    );
    const down = {};
    const rng = new Phaser.Math.RandomDataGenerator(['keys']);
    for (let tick = 0; tick < 3600; tick++) {
      const code = rng.pick(['KeyW', 'KeyA', 'KeyS', 'KeyD', 'Space']);
      if (tick % 6 === 0) display.key(code, (down[code] = !down[code]));
      else if (down[code]) display.key(code, true, { repeat: true });
      display.key('KeyQ', tick % 2 === 0);
      display.mouse('move', tick % 800, 9);
      scene.loop.advance(1);
    }
    expect(size()).toBeLessThan(5000);
  });

  test('two minutes of aiming, with a 240 Hz mouse, are under a thirtieth of 1 MB', async () => {
    await open(
      made({
        update() {
          this.aim = this.input.activePointer.worldX;
        },
      }),
    );
    const rng = new Phaser.Math.RandomDataGenerator(['hand']);
    for (let move = 0; move < 4 * 7200; move++) {
      const [x, y] = [400 + 380 * Math.sin(move / 37), 300 + 280 * Math.cos(move / 53)];
      display.mouse('move', x + rng.normal() * 3, y + rng.normal() * 3);
      if (move % 60 === 0) display.mouse(move % 120 ? 'up' : 'down', x, y);
      if (move % 4 === 0) scene.loop.advance(1);
    }
    expect(size()).toBeGreaterThan(20_000);
    expect(size()).toBeLessThan(1e6 / 30);
  });
});

test('version 2 of the format still plays', async () => {
  await open(GAMES.Waves);
  const sample = JSON.parse(readFileSync('tests/engine/replay/samples/replay-v2.json', 'utf8'));
  const played = await watch(display, throughFile(sample), 60);
  expect([played.divergence, played.log.length > 0]).toEqual(['', true]);
});
