import { engine } from '../../../src/systems/engine/patches/engine';
import { hooks } from '../../../src/systems/engine/patches/hooks';
import { installPatches } from '../../../src/systems/engine/patches/install';
import { deliver } from '../../../src/systems/engine/patches/loader';
import { aliasTexture } from '../../../src/systems/engine/patches/textures';
import Phaser from 'phaser';
import { expect, test } from 'vitest';
import { boot } from '../../services/assets/boot.ts';

test('the private parts of Phaser that assets use are where we expect them', async () => {
  const { display, scene } = await boot({});
  const { load, textures } = scene;
  const [first, second] = [1, 2].map(() => document.createElement('canvas'));

  installPatches();
  hooks.queueing.add((file) => (file.load = async () => deliver(file, await first)));
  load.image('a', 'nowhere.png').start();
  await display.settle();
  expect(textures.get('a').getSourceImage()).toBe(first);

  aliasTexture(textures, 'a', 'b');
  engine.replacePicture(textures.get('a').source[0], second);
  expect(textures.get('b').getSourceImage()).toBe(second);
  expect([textures.exists('b'), textures.getTextureKeys()]).toEqual([true, ['a']]);
  expect(textures.get('a').source[0]).toHaveProperty('glTexture');

  const sound = Phaser.Sound.WebAudioSound.prototype;
  expect(`${sound.play}`).toMatch(/stopAndRemoveBufferSource[^]*createAndStartBufferSource/);
  expect(`${sound.createAndStartBufferSource}`).toMatch(/currentConfig.seek[^]*applyConfig/);
  expect(`${sound.update}`).toContain('createAndStartLoopBufferSource');
  expect(`${sound.pause}`).toContain('getCurrentTime');
});
