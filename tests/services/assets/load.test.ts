import { expect, onTestFinished, test, vi } from 'vitest';
import { finishAssets } from '../../../src/systems/services/assets/load';
import { files } from '../../../tools/headless/files.ts';
import { aseprite, frame, picture, svg, wav } from '../../tools/assets/project.ts';
import { boot, load } from './boot.ts';

const png = await picture(32, 8);

test('every kind of image, and data, loads under its key', async () => {
  const named = (filename, x) => frame(x, { filename });
  const { scene } = await boot({
    'images/50% #1 + é.PNG': png,
    'images/photo.jpg': await picture(5, 6, 'red', 'jpeg'),
    'images/宝石.webp': await picture(7, 8, 'red', 'webp'),
    'images/box.svg': svg('viewBox="0 0 40 20"'),
    'images/run.16x8.png': png,
    'images/hash.json': JSON.stringify({ frames: { a: frame(8) }, meta: { image: 'p #1.png' } }),
    'images/array.json': JSON.stringify({ frames: [named('b', 8)], meta: { image: 'p #1.png' } }),
    'images/multi.json': JSON.stringify({
      textures: [
        { image: 'p #1.png', frames: [named('c', 0)] },
        { image: 'p2.png', frames: [named('d', 16)] },
      ],
    }),
    'images/p #1.png': png,
    'images/p2.png': png,
    'data/credits.json': '\ufeff["é"]',
    'fonts/Some Font.woff2': 'x',
    'audio/sfx/silent here.wav': wav(),
  });

  const size = (key) => [scene.textures.getFrame(key).width, scene.textures.getFrame(key).height];
  const frames = (key) => scene.textures.get(key).getFrameNames();
  expect(['50% #1 + é', 'photo', '宝石', 'box', 'run'].map(size).join(' ')).toBe(
    '32,8 5,6 7,8 40,20 16,8',
  );
  expect(['run', 'hash', 'array', 'multi'].map(frames).join(' ')).toBe('0,1 a b c,d');
  expect(scene.textures.getFrame('multi', 'd')).toMatchObject({ sourceIndex: 1, cutX: 16 });
  expect(scene.textures.exists('p2')).toBe(false);
  expect(scene.cache.json.get('credits')).toEqual(['é']);
});

test("a tag plays with Aseprite's own frame times, and loops", async () => {
  const { display, scene } = await boot({
    'images/hero.json': aseprite([{ name: 'walk', from: 0, to: 2, direction: 'pingpong' }]),
    'images/hero.png': png,
  });
  const sprite = scene.add.sprite(0, 0, 'hero').play('hero/walk');
  display.run(50);
  let shown = '';
  for (let tenth = 0; tenth < 11; tenth++) {
    shown += sprite.frame.name[5];
    display.run(100);
  }
  expect(shown).toBe('01122211011');
});

test('one error names each file that is missing or would not decode', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const sources = {
    'images/good.png': png,
    'images/gone é.png': png,
    'images/cut.png': png,
    'images/hero.json': aseprite([]),
    'images/hero.png': png,
    'fonts/gone.ttf': 'x',
    'data/gone.json': '1',
  };
  const { scene } = await load(sources, {
    damage() {
      for (const address of files.keys()) if (address.includes('gone')) files.delete(address);
      files.set('assets/images/cut.png', png.subarray(0, 9));
      files.set('assets/images/hero.png', png.subarray(0, 9));
    },
  });
  expect(() => finishAssets(scene)).toThrow(
    new Error(
      [
        'assets/data/gone.json is missing',
        'assets/fonts/gone.ttf is missing',
        'assets/images/cut.png would not decode',
        'assets/images/gone é.png is missing',
        'assets/images/hero.png would not decode',
      ].join('\n'),
    ),
  );
});

test('a game with no assets boots', async () => {
  const { scene } = await load({});
  expect(() => finishAssets(scene)).not.toThrow();
});

test('sprites share one listener, and still stop when their animation is removed', async () => {
  const { scene } = await boot({});
  const { anims } = scene;
  anims.create({ key: 'blink', frames: [{ key: '__WHITE' }, { key: '__DEFAULT' }], repeat: -1 });
  const listeners = anims.listenerCount('remove');
  const [kept, gone] = [0, 1].map(() => scene.add.sprite(0, 0, '__WHITE').play('blink'));
  expect(anims.listenerCount('remove')).toBe(listeners);
  const stopped = vi.spyOn(gone.anims, 'stop');
  gone.destroy();
  anims.remove('blink');
  expect([kept.anims.isPlaying, stopped.mock.calls]).toEqual([false, []]);
});
