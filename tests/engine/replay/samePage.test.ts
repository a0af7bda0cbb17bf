// Watch and rewind play a run again in the page that it has changed.
import Phaser from 'phaser';
import { afterEach, describe, expect, test } from 'vitest';
import { arrivals, files } from '../../../tools/headless/files';
import { watch } from './bare';
import { log } from './games';
import { display, made, open, recorded, restart, scene } from './opened';

afterEach(() => display.close());

async function expectRepeats(times = 2) {
  const { replay, seen } = recorded();
  expect(seen.length).toBeGreaterThan(0);
  for (let i = 0; i < times; i++)
    expect(await watch(display, replay, 144)).toEqual({ divergence: '', log: seen });
}

test.each([
  [
    'plain',
    class extends Phaser.Scene {
      create() {
        log.push('room');
      }
    },
  ],
  ['fixed-step', made({ create: () => log.push('room') })],
  ['self-named', made({ create: () => log.push('room') }, 'Cellar')],
])('a %s scene that the run has added is added again', async (_kind, Room) => {
  await open(
    made({
      create() {
        this.time.delayedCall(100, () => this.scene.add('room', Room, true));
      },
    }),
  );
  display.run(500);
  await expectRepeats();
});

test('a texture that the run has made is made again, and a HUD keeps the old one', async () => {
  await open(
    made({
      create() {
        log.push(this.textures.createCanvas('sky', 8, 8).width);
        log.push(this.textures.createCanvas('sky', 9, 9));
      },
    }),
  );
  const old = scene.textures.get('sky');
  display.run(100);
  await expectRepeats();
  expect([log, old.get().width, scene.textures.get('sky') === old]).toEqual([[8, null], 8, false]);
});

describe('an animation', () => {
  const Animated = made({
    create() {
      const frames = [{ key: '__WHITE' }, { key: '__DEFAULT' }];
      this.anims.create({ key: 'blink', frames, frameRate: 10, repeat: -1 });
      const sprite = this.add.sprite(0, 0, '__WHITE').play('blink');
      sprite.on('animationrepeat', () => log.push(this.loop.tick));
      this.time.delayedCall(500, () => {
        this.anims.get('blink').addFrame(frames);
        this.anims.globalTimeScale *= 2;
      });
    },
  });

  test('that the run has made and changed starts as it did', async () => {
    await open(Animated);
    display.run(1000);
    await expectRepeats();
  });

  test('that the run found there stays', async () => {
    await open(Animated);
    display.run(1000);
    restart();
    display.run(400);
    const blink = scene.anims.get('blink');
    await expectRepeats(1);
    expect(scene.anims.get('blink')).toBe(blink);
  });
});

describe.each([
  [
    'plain',
    class extends Phaser.Scene {
      constructor() {
        super('B');
      }
    },
  ],
  ['fixed-step', made({}, 'B')],
])('a transition to a %s scene begins again', (_kind, B) => {
  test.each([
    ['while the last is under way', 500],
    ['after the last has ended', 1500],
  ])('%s', async (_when, ms) => {
    const A = made({
      create() {
        this.time.delayedCall(100, () =>
          log.push(this.scene.transition({ target: 'B', duration: 1000 })),
        );
      },
    });
    await open(A, B);
    display.run(400);
    const { replay } = recorded();
    display.run(ms);
    expect(await watch(display, replay, 60)).toEqual({ divergence: '', log: [true] });
  });
});

describe("a loader's listeners in preload", () => {
  for (const name of ['a', 'b', 'more'])
    files.set(`${name}.json`, new TextEncoder().encode(`"${name}"`));
  const Loading = made({
    init({ loads }) {
      this.loads = loads;
    },
    preload() {
      if (!this.loads) return;
      this.load.on('progress', () => Math.random());
      this.load.on('filecomplete', (key, _type, content) =>
        log.push([key, content, Math.random()]),
      );
      this.load.on('filecomplete-json-a', () => this.load.json('more', 'more.json'));
      this.load.on('complete', () => log.push(['complete', Math.random()]));
      this.load.json('a', 'a.json').json('b', 'b.json');
    },
    create() {
      if (this.loads) log.push([this.cache.json.get('more'), Math.random()]);
    },
  });

  test('hear of the same files in the same order, whether or not the page has them', async () => {
    await open(Loading);
    restart({ loads: true });
    display.run(100);
    arrivals.reverse();
    await display.settle();
    display.run(100);
    const { replay, seen } = recorded();
    expect(seen.map(([name]) => name)).toEqual(['b', 'a', 'more', 'complete', 'more']);
    await expectRepeats();

    display.close();
    await open(Loading);
    expect(await watch(display, replay, 60)).toEqual({ divergence: '', log: seen });
  });

  test('still ask for more files in a new page, if the recorded run had all of them', async () => {
    await open(Loading);
    restart({ loads: true });
    await display.settle();
    restart({ loads: true });
    display.run(100);
    const { replay, seen } = recorded();
    display.close();
    await open(Loading);
    const played = await watch(display, replay, 60);
    expect([played.divergence, played.log.slice(-2)]).toEqual(['', seen]);
  });
});
