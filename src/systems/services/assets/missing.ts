import Phaser from 'phaser';
import { replaceMissingTexture } from '../../engine/patches';
import { pack } from './manifest';
import { report } from './report';

const [WIDTH, SIDE] = [128, 32];

/** For a key with no image, Phaser draws a green box and says nothing. This shows and logs the key. */
export function nameMissingImages(textures: Phaser.Textures.TextureManager): void {
  const labels = new Map<string, Phaser.Textures.Texture>();
  replaceMissingTexture(textures, (key) => {
    if (!labels.has(key)) {
      report(`There is no image "${key}".${import.meta.env.DEV ? hint(key) : ''}`);
      labels.set(key, label(textures, key));
    }
    return labels.get(key)!;
  });
}

function hint(key: string): string {
  const choices = pack.flatMap(({ keys }) => keys).filter((it) => it.endsWith(`/${key}`));
  return choices[0] ? ` Use "${choices.join('" or "')}".` : ' Was its file renamed or deleted?';
}

function label(textures: Phaser.Textures.TextureManager, key: string): Phaser.Textures.Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: SIDE });
  const pen = canvas.getContext('2d')!;
  Object.assign(pen, { font: 'bold 22px sans-serif', fillStyle: '#f0f', textAlign: 'center' });
  pen.fillText(`${key}?`, WIDTH / 2, 24, WIDTH);
  const texture = new Phaser.Textures.Texture(textures, '__MISSING', canvas);
  // It measures what Phaser's box does, so that bodies and replays are the same.
  texture
    .add('__BASE', 0, 0, 0, WIDTH, SIDE)!
    .setTrim(SIDE, SIDE, (SIDE - WIDTH) / 2, 0, WIDTH, SIDE);
  return texture;
}
