import Aseprite from 'ase-parser';
import sharp, { type Blend, type OverlayOptions } from 'sharp';
import type { Pixels } from '../assets/pixels.ts';

/** By Aseprite's number for each. */
const BLENDS: Record<number, Blend> = {
  0: 'over',
  1: 'multiply',
  2: 'screen',
  3: 'overlay',
  4: 'darken',
  5: 'lighten',
  6: 'colour-dodge',
  7: 'colour-burn',
  8: 'hard-light',
  9: 'soft-light',
  10: 'difference',
  11: 'exclusion',
};

export const isAseprite = (bytes: Buffer): boolean => bytes[4] === 0xe0 && bytes[5] === 0xa5;

/** The first frame of an Aseprite file, with its visible layers merged. */
export async function drawAseprite(bytes: Buffer, maxPixels: number): Promise<Pixels> {
  if (bytes.readUInt32LE(0) > bytes.length) throw new Error('it is cut short');
  if (bytes.readUInt16LE(8) * bytes.readUInt16LE(10) > maxPixels)
    throw new Error('it is too large');
  const sprite = new Aseprite(bytes, '');
  sprite.parse();
  const { width, height, layers, frames } = sprite;
  if (layers.length === 0) throw new Error('it has no layers');

  // A layer's groups are the last ones before it at each lower level.
  const visibleAtLevel: boolean[] = [];
  const visible = layers.map(({ flags, layerChildLevel: level }) => {
    visibleAtLevel[level] =
      flags.visible && !flags.reference && (visibleAtLevel[level - 1] ?? true);
    return visibleAtLevel[level];
  });
  const raw = { width, height, channels: 4 } as const;
  const overlays = frames[0].cels
    .filter(({ layerIndex }) => visible[layerIndex])
    .sort((a, b) => a.layerIndex + a.zIndex - b.layerIndex - b.zIndex || a.zIndex - b.zIndex)
    .map((cel): OverlayOptions => {
      const { name, blendMode } = layers[cel.layerIndex];
      const blend = BLENDS[blendMode];
      if (!blend) throw new Error(`the blend mode of its layer "${name}" is not supported`);
      return { input: drawCel(sprite, cel), raw, blend };
    });
  const blank = sharp(Buffer.alloc(width * height * 4), { raw });
  return { width, height, rgba: await blank.composite(overlays).raw().toBuffer() };
}

/** One layer's picture, at the size of the whole sprite. */
function drawCel(sprite: Aseprite, cel: Aseprite.Cel): Buffer {
  const { width, height, colorDepth, palette, paletteIndex } = sprite;
  const layer = sprite.layers[cel.layerIndex];
  const tileset = sprite.tilesets.find(({ id }) => id === layer.tilesetIndex);
  const { tileWidth = 1, tileHeight = 1, rawTilesetData: pixels = cel.rawCelData } = tileset ?? {};
  if (tileset && !tileset.rawTilesetData) throw new Error('its tiles are in another file');

  const colorAt = (index: number): number[] => {
    if (colorDepth === 32) return [...pixels.subarray(index * 4, index * 4 + 4)];
    if (colorDepth === 16) return [0, 0, 0, 1].map((byte) => pixels[index * 2 + byte]);
    const color = palette.colors[pixels[index]];
    const isClear = !color || (pixels[index] === paletteIndex && !layer.flags.background);
    return isClear ? [0, 0, 0, 0] : [color.red, color.green, color.blue, color.alpha];
  };
  // A tilemap layer's cel holds tiles, whose pictures lie one below another.
  const indexAt = (x: number, y: number): number => {
    const masks = cel.tilemapMetadata;
    if (!masks) return y * cel.w + x;
    const cell = Math.floor(y / tileHeight) * cel.w + Math.floor(x / tileWidth);
    const tile = cel.rawCelData.readUInt32LE(cell * 4);
    let [u, v] = [x % tileWidth, y % tileHeight];
    if (tile & masks.bitmaskForXFlip) u = tileWidth - 1 - u;
    if (tile & masks.bitmaskForYFlip) v = tileHeight - 1 - v;
    if (tile & masks.bitmaskFor90CWRotation) [u, v] = [v, u];
    return ((tile & masks.bitmaskForTileId) * tileHeight + v) * tileWidth + u;
  };

  const data = Buffer.alloc(width * height * 4);
  const opacity = (cel.opacity / 255) * (layer.opacity / 255);
  const right = Math.min(width, cel.xpos + cel.w * tileWidth);
  const bottom = Math.min(height, cel.ypos + cel.h * tileHeight);
  for (let y = Math.max(0, cel.ypos); y < bottom; y++) {
    for (let x = Math.max(0, cel.xpos); x < right; x++) {
      const [red, green, blue, alpha] = colorAt(indexAt(x - cel.xpos, y - cel.ypos));
      data.set([red, green, blue, Math.round(alpha * opacity)], (y * width + x) * 4);
    }
  }
  return data;
}
