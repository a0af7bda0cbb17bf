import { readFileSync } from 'node:fs';
import Phaser from 'phaser';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { driverOf } from '../../../src/systems/engine/loop/driverOf';
import { keep } from '../../../src/systems/engine/replay/rules';
import { files } from '../../../tools/headless/files';
import { meddler, playFor, throughFile, watch } from './bare';
import { log } from './games';
import { HABITS, Hoard } from './habits';
import { display, made, open, recorded, restart, scene } from './opened';

afterEach(() => {
  display.close();
  localStorage.clear();
  navigator.getGamepads = () => [];
  vi.restoreAllMocks();
});

async function inNewPage(...scenes) {
  display.close();
  await open(...scenes);
}

describe.each(Object.keys(HABITS))('%s', (name) => {
  test.each([1, 3])('replays from life %i, at any frame rate, and in a new page', async (life) => {
    await open(HABITS[name]);
    for (let lived = 1; lived < life; lived++) {
      playFor(display, 100, `${lived}`);
      display.run(200);
      restart();
    }
    playFor(display, 300);
    const { replay, seen } = recorded();
    expect([seen.length > 4, replay.warnings]).toEqual([true, []]);
    const stored = { ...localStorage };
    for (const hertz of [24, 165]) {
      const played = await watch(display, replay, hertz, meddler(display, 'viewer'));
      expect(played).toEqual({ divergence: '', log: seen });
      display.game.scene.stop('Main');
      expect({ ...localStorage }).toEqual(stored);
    }

    localStorage.clear();
    await inNewPage(HABITS[name]);
    await Promise.all([scene.replay.play(replay), display.settle()]);
    log.splice(0, log.findLastIndex(([tick]) => tick > 0) + 1);
    scene.replay.fastForward(replay.ticks);
    expect([scene.replay.playing, scene.replay.divergence]).toEqual([false, '']);
    expect(log.slice(-4)).toEqual(seen.slice(-4));
  });
});

describe.each([3, 4])('version %i of the format still plays:', (version) => {
  files.set('index.html', new Uint8Array(1));
  const samples = JSON.parse(
    readFileSync(`tests/engine/replay/samples/replays-v${version}.json`, 'utf8'),
  );
  test.each(Object.keys(samples))('%s', async (name) => {
    await open({ ...HABITS, Hoard }[name]);
    const played = await watch(display, throughFile(samples[name]), 60);
    expect([played.divergence, played.log.length > 2]).toEqual(['', true]);
  });
});

describe("a scene's clocks", () => {
  test('go on through a restart, so a cooldown ends on time', async () => {
    await open(HABITS.Clocks);
    display.run(5000);
    restart();
    display.run(600);
    expect(log.length / 2).toBeGreaterThanOrEqual(2);
  });

  test('agree after a pop-up and a door, in each scene', async () => {
    const room = {
      create() {
        this.key = this.input.keyboard.addKey('A');
        this.last = this.time.now;
      },
      update(time) {
        const { activePointer: pointer } = this.input;
        expect([this.time.now, this.game.loop.time, performance.now()]).toEqual([time, time, time]);
        expect(time).toBeGreaterThan(this.last);
        if (this.key.isDown)
          this.held = [time - this.key.timeDown, time - pointer.downTime, this.key.getDuration()];
        this.orders?.shift()?.(this);
      },
    };
    await open(made(room), made(room, 'Pop'));
    const pop = display.game.scene.keys.Pop;
    for (const [giver, order, holder] of [
      [scene, (it) => it.scene.pause().launch('Pop'), pop],
      [pop, (it) => it.scene.stop().resume('Main'), scene],
      [scene, (it) => it.loop.goTo('Pop'), pop],
    ]) {
      giver.orders = [order];
      display.run(2000);
      for (const down of [true, false]) {
        display.key('KeyA', down);
        display.mouse(down ? 'down' : 'up', 5, 5);
        display.run(500);
      }
      expect(holder.held.map(Math.round)).toEqual([500, 500, 500]);
    }
  });

  test('begin at 0 in a replay from before they went on', async () => {
    await open(made({ update: (time) => log.push(Math.round(time)) }));
    display.run(500);
    restart();
    display.run(50);
    const old = { ...recorded().replay, version: 2, time: undefined };
    expect((await watch(display, old, 60)).log.slice(0, 2)).toEqual([17, 33]);
  });

  test('give the real date, after a pause and in slomo', async () => {
    await open(made({ update: () => (log[0] = Date.now()) }));
    const { now } = Date;
    scene.loop.slomo = 4;
    display.run(100);
    const [first] = log;
    display.run(20_000);
    expect(Math.abs(log[0] - first - 20_000)).toBeLessThan(100);
    expect(Math.abs(first - now())).toBeLessThan(5000);
    const hour = now() + 3_600_000;
    scene.loop.run.act(() => log.push(scene.loop.run.time.date(hour)));
    expect(log[1]).toBe(hour);
  });

  test('let a loop that waits for them end', async () => {
    await open(
      made({
        create() {
          for (const end = performance.now() + 50; performance.now() < end;);
          for (const end = Date.now() + 50; Date.now() < end;);
          log.push('ended');
        },
      }),
    );
    expect(log).toEqual(['ended']);
  });
});

describe('as on stock Phaser', () => {
  test.each([
    ['pauses', (it) => it.scene.pause(), (it) => it.scene.resume()],
    ['sleeps', (it) => it.scene.sleep(), (it) => it.scene.wake()],
    ['stops', (it) => it.scene.stop(), (it) => it.scene.start()],
    ['rests', (it) => (it.loop.paused = true), (it) => (it.loop.paused = false)],
  ])('a timer that is set as the scene %s fires on time', async (_how, stop, goOn) => {
    await open(made({ update: () => log.push(display.now) }));
    display.run(100);
    scene.loop.run.act(() => {
      setTimeout(() => goOn(scene), 500);
      stop(scene);
    });
    log.length = 0;
    display.run(1000);
    expect(log[0]).toBeGreaterThanOrEqual(600);
    expect(log[0]).toBeLessThan(670);
  });

  test('a timer outlives a restart, and leaves the timers of the new life alone', async () => {
    await open(
      made({ create: () => setTimeout(() => log.push(Math.round(display.now / 100)), 1000) }),
    );
    display.run(500);
    restart();
    display.run(2000);
    expect(log).toEqual([10, 15]);
  });

  test('a timer that is set as the whole game pauses fires', async () => {
    await open(made({}));
    await new Promise((done) =>
      scene.loop.run.act(() => {
        setTimeout(() => done(scene.game.resume()), 1);
        scene.game.pause();
      }),
    );
    expect(scene.game.isPaused).toBe(false);
  });

  test("a promise of the browser's own is waited for, and a rejection can be caught", async () => {
    const answer = new Response('42');
    let finished;
    await open(
      made({
        create() {
          finished = (async () => {
            log.push(answer.clone().text() instanceof Promise, await answer.json());
            await new Response('{').json().catch(({ name }) => log.push(name));
            log.push(BigInt(2) ** BigInt(70));
          })();
        },
      }),
    );
    await finished;
    expect(log).toEqual([true, 42, 'SyntaxError', 1180591620717411303424n]);
  });

  test('a listener that only the first life adds goes on hearing', async () => {
    await open(
      made({
        create() {
          if (!this.isWired) this.events.on('coin', () => log.push('coin'));
          this.isWired = true;
        },
      }),
    );
    restart();
    scene.events.emit('coin');
    expect([log, scene.replay.recording().kept]).toEqual([
      ['coin'],
      [`Main's listener for "coin"`],
    ]);
  });

  test('storage has all its ways in', async () => {
    await open(made({}));
    Object.assign(localStorage, { a: 1, b: 2 });
    delete localStorage.a;
    expect([Object.entries(localStorage), localStorage.length, localStorage.key(0)]).toEqual([
      [['b', '2']],
      1,
      'b',
    ]);
    expect(['b' in localStorage, localStorage instanceof window.Storage]).toEqual([true, true]);
  });
});

test('only what the run reads of storage is recorded', async () => {
  Object.assign(localStorage, { gold: 80, password: 'secret', score: 'earlier' });
  await open(made({ create: () => localStorage.setItem('score', localStorage.getItem('gold')) }));
  const text = JSON.stringify(scene.replay.recording());
  expect([text.includes('80'), /secret|earlier/.test(text)]).toEqual([true, false]);
});

test.each([[7], ['cave'], [[1, 'two']]])('start data of %j replays', async (data) => {
  await open(made({ create: (given) => log.push(given) }));
  restart(data);
  display.run(100);
  const { replay } = recorded();
  restart({});
  expect([replay.warnings, (await watch(display, replay, 60)).log]).toEqual([[], [data]]);
});

describe('however long a load takes,', () => {
  files.set('level.json', new TextEncoder().encode('{"size":9}'));
  const slowly = (frames) => {
    for (let frame = 0; frame < frames; frame++) display.frame();
    display.finishLoading();
    display.run(500);
  };

  test('timers that run during preload replay', async () => {
    const Early = made({
      init({ load }) {
        this.wants = load;
        this.time.addEvent({ delay: 200, loop: true, callback: () => log.push(this.loop.tick) });
      },
      preload() {
        if (this.wants) this.load.json('level', 'level.json');
      },
    });
    await open(Early);
    restart({ load: true });
    slowly(30);
    const { replay, seen } = recorded();
    expect(seen.slice(0, 2)).toEqual([0, 0]);
    expect(await watch(display, replay, 144)).toEqual({ divergence: '', log: seen });
    await inNewPage(Early);
    expect(await watch(display, replay, 30)).toEqual({ divergence: '', log: seen });
  });

  test("a HUD finds the last life's objects while a replay loads, and the replay does not", async () => {
    const Rooms = made({
      room: undefined,
      init({ load }) {
        this.wants = load;
        log.push(this.room);
      },
      preload() {
        if (this.wants) this.load.json('level', 'level.json');
      },
      create() {
        log.push(this.room);
        this.room = { name: 'hall' };
      },
    });
    await open(Rooms);
    const replay = { ...recorded().replay, data: { load: true } };
    log.length = 0;
    void scene.replay.play(replay);
    display.frame();
    expect([driverOf(scene).created, scene.room]).toEqual([false, { name: 'hall' }]);
    slowly(1);
    expect(log).toEqual([undefined, undefined]);
  });

  test('a load in play ends at its tick, whether or not the page has the file', async () => {
    const Streaming = made({
      update() {
        if (this.loop.tick !== 3) return;
        const note = (...seen) => log.push([this.loop.tick, Math.random(), ...seen]);
        this.load.on('filecomplete', (key, type, data) => note(key, type, data));
        this.load
          .json('level', 'level.json')
          .once('complete', () => note(this.cache.json.get('level')));
        this.load.start();
      },
    });
    await open(Streaming);
    slowly(20);
    const { replay, seen } = recorded();
    expect(seen.map(([tick]) => tick > 10)).toEqual([true, true]);
    expect(await watch(display, replay, 144)).toEqual({ divergence: '', log: seen });

    restart();
    slowly(20);
    const cached = recorded();
    for (const { replay: one, seen: all } of [{ replay, seen }, cached]) {
      await inNewPage(Streaming);
      expect(await watch(display, one, 30)).toEqual({ divergence: '', log: all });
    }
  });
});

test.each([
  ['sound', (it) => it.sound.add('voice')],
  ['video', (it) => it.add.video(0, 0).loadURL('intro.mp4').play()],
])('the end of a %s comes at its tick, and at no other', async (_kind, make) => {
  await open(
    made({
      create() {
        this.voice = make(this);
        this.voice.on('complete', (it) =>
          log.push([this.loop.tick, it === this.voice, Math.random()]),
        );
      },
      update() {
        if (this.voice.isPlaying === true) log.push(this.loop.tick);
      },
    }),
  );
  const end = () => scene.voice.emit('complete', scene.voice);
  for (const isPlaying of [true, false]) {
    if (!(scene.voice instanceof Phaser.GameObjects.Video)) scene.voice.isPlaying = isPlaying;
    display.run(200);
  }
  end();
  display.run(200);
  const { replay, seen } = recorded();
  expect(seen.at(-1).slice(0, 2)).toEqual([23, true]);
  expect(await watch(display, replay, 144, end)).toEqual({ divergence: '', log: seen });
});

describe('a broken rule is named:', () => {
  test('a variable that outlives the run', async () => {
    let deaths = 0;
    keep('src/score.ts', { deaths: () => deaths, limits: () => ({ most: 3 }) });
    await open(made({ create: () => deaths++, replayState: () => [deaths] }));
    display.run(1100);
    expect((await watch(display, recorded().replay, 60)).divergence).toMatch(
      /These outlive a run: deaths in src\/score.ts\. The rule: keep no state/,
    );
    deaths = 0;
  });

  test('an instance as start data', async () => {
    await open(made({}));
    restart(new (class Hero {})());
    expect(recorded().replay.warnings).toEqual([
      expect.stringMatching(/"Hero" in the start data of Main.*keep no state/),
    ]);
  });

  test('a change that comes from outside with no key or click', async () => {
    await open(made({ score: 0 }));
    display.run(500);
    scene.score = 5;
    display.run(100);
    expect(recorded().replay.warnings).toEqual([
      expect.stringMatching(/changed Main.score at tick 30.*nothing outside/),
    ]);
  });
});
