import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { queueAssets } from '../../../src/systems/services/assets/load';
import { aseprite, picture, xmlAtlas } from '../../tools/assets/project.ts';
import { boot } from './boot.ts';

const png = await picture(32, 8);
const sources = {
  'dude.png': png,
  'hero.json': aseprite([{ name: 'walk', from: 0, to: 1 }]),
  'hero.png': png,
  'sheet.xml': xmlAtlas('sheet.png', 'name="a" x="0" y="0" width="4" height="8"'),
  'sheet.png': png,
  'tiny.png': png,
  'tiny.xml': `<font><info size="8"/><common lineHeight="8"/><char id="65" x="0" y="0" width="5" height="8" xoffset="0" yoffset="0" xadvance="5"/></font>`,
  'data/words.json': '"boot"',
  'data/other.json': '"own"',
};

function ownCalls({ load }) {
  load.setPath('assets');
  load.spritesheet('dude', 'dude.png', { frameWidth: 8, frameHeight: 8 });
  load.aseprite('hero', 'hero.png', 'hero.json');
  load.atlasXML('sheet', 'sheet.png', 'sheet.xml');
  load.bitmapFont('tiny', 'tiny.png', 'tiny.xml');
  load.json('words', 'data/other.json');
}

async function loadLater(display, preload) {
  const scene = display.game.scene.add(
    `Later${display.game.scene.scenes.length}`,
    {
      preload() {
        preload(this);
      },
    },
    true,
  );
  await display.settle();
  return scene;
}

function catchErrors() {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  return logged;
}

test.each([
  ['before queueAssets', [ownCalls, queueAssets]],
  ['after queueAssets', [queueAssets, ownCalls]],
  ['in a later scene', [queueAssets], ownCalls],
])("the game's own load calls, %s, do what they do in Phaser", async (_when, calls, later) => {
  const logged = catchErrors();
  const preload = (scene) => calls.forEach((call) => call(scene));
  const { display, scene } = await boot(sources, { preload });
  if (later) await loadLater(display, later);

  expect(scene.anims.generateFrameNumbers('dude')).toHaveLength(4);
  expect(scene.cache.json.get('hero').meta.frameTags).toHaveLength(1);
  expect(scene.anims.createFromAseprite('hero')[0].frames).toHaveLength(2);
  expect(scene.add.image(0, 0, 'sheet').width).toBe(4);
  expect(scene.add.bitmapText(0, 0, 'tiny', 'AA')).toMatchObject({
    width: 10,
    texture: { key: 'tiny' },
  });
  expect(['words', 'other'].map((key) => scene.cache.json.get(key))).toEqual(['own', 'own']);
  expect(logged).not.toHaveBeenCalled();
});

test('a key changes hands once, and only for a file that arrives', async () => {
  const { display, scene } = await boot({ 'images/a/dude.png': png });
  const shown = scene.add.image(0, 0, 'dude');
  const cut = (url, frameWidth) =>
    loadLater(display, ({ load }) => load.spritesheet('dude', url, { frameWidth }));
  const width = (key) => scene.add.image(0, 0, key).width;

  await cut('wrong.png', 4);
  expect(width('dude')).toBe(32);
  await cut('assets/images/a/dude.png', 8);
  await cut('assets/images/a/dude.png', 2);
  expect([width('dude'), width('a/dude'), shown.frame.source.width]).toEqual([8, 32, 32]);
});

describe("the game's own animation", () => {
  const frames = { 'images/run1.png': png, 'images/run2.png': png };
  const own = { key: 'run', frames: [{ key: 'run2' }], frameRate: 3 };

  test('takes the key of numbered images', async () => {
    const { scene } = await boot(frames);
    expect(scene.anims.create(own).frameRate).toBe(3);
  });

  test('is made by a game that first asks whether it exists', async () => {
    const { scene } = await boot(frames);
    expect([scene.anims.exists('run'), scene.anims.get('run').frameRate]).toEqual([false, 10]);
    scene.anims.create(own);
    expect([scene.anims.exists('run'), scene.anims.get('run').frameRate]).toEqual([true, 3]);
  });
});

test("a key with no file is named once, and measures what Phaser's box does", async () => {
  const logged = catchErrors();
  const { scene } = await boot({ 'images/a/idle.png': png, 'images/b/idle.png': png });
  const [gone] = ['gem', 'gem', 'idle', '', null].map((key) => scene.add.image(0, 0, key));
  expect(logged.mock.calls.flat()).toEqual([
    'There is no image "gem". Was its file renamed or deleted?',
    'There is no image "idle". Use "a/idle" or "b/idle".',
  ]);
  expect(gone.texture).not.toBe(scene.textures.get('__MISSING'));
  expect([gone.width, gone.height, scene.textures.exists('gem')]).toEqual([32, 32, false]);
});
