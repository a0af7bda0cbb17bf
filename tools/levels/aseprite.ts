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

const HEADER_BYTES = 128;
const FIRST_CHUNK = HEADER_BYTES + 16;
const LAYER_CHUNK = 0x2004;
/** The header's flags. Without the first two, a layer's or a group's opacity is not to be read. */
const [LAYER_OPACITY, GROUP_OPACITY, LAYER_UUIDS] = [1, 2, 4];
const UUID_BYTES = 16;

export const isAseprite = (bytes: Buffer): boolean => bytes[4] === 0xe0 && bytes[5] === 0xa5;

/** The first frame of an Aseprite file, with its visible layers merged. */
export async function drawAseprite(bytes: Buffer, maxPixels: number): Promise<Pixels> {
  if (bytes.readUInt32LE(0) > bytes.length) throw new Error('it is cut short');
  if (bytes.readUInt16LE(8) * bytes.readUInt16LE(10) > maxPixels)
    throw new Error('it is too large');
  const sprite = new Aseprite(firstFrame(bytes), '');
  sprite.parse();
  const { width, height, layers, frames } = sprite;
  if (layers.length === 0) throw new Error('it has no layers');

  const flags = bytes.readUInt32LE(14);
  // A layer's group is the last layer before it at the level above.
  const lastAtLevel: number[] = [];
  const groups = layers.map(({ layerChildLevel: level }, n) => {
    lastAtLevel[level] = n;
    return lastAtLevel[level - 1];
  });
  const isVisible = (n?: number): boolean =>
    n === undefined ||
    (layers[n].flags.visible && !layers[n].flags.reference && isVisible(groups[n]));
  const raw = { width, height, channels: 4 } as const;

  /** A group that has an opacity of its own is merged first. The layers of others count one by one. */
  const merge = async (group?: number): Promise<Buffer> => {
    const parts = [...layers.keys()]
      .filter((n) => isVisible(n) && (groups[n] === group || !(flags & GROUP_OPACITY)))
      .map((n) => ({ n, cel: frames[0].cels.find(({ layerIndex }) => layerIndex === n) }))
      .filter(({ n, cel }) => cel || (flags & GROUP_OPACITY && groups.includes(n)))
      .map((part) => ({ ...part, z: part.cel?.zIndex ?? 0 }))
      .sort((a, b) => a.n + a.z - b.n - b.z || a.z - b.z);
    const overlays: OverlayOptions[] = [];
    for (const { n, cel } of parts) {
      const { name, blendMode, opacity } = layers[n];
      const blend = BLENDS[blendMode];
      if (!blend) throw new Error(`the blend mode of its layer "${name}" is not supported`);
      const input = cel ? drawCel(sprite, cel) : await merge(n);
      const share = ((cel?.opacity ?? 255) / 255) * (flags & LAYER_OPACITY ? opacity / 255 : 1);
      for (let i = 3; i < input.length; i += 4) input[i] = Math.round(input[i] * share);
      overlays.push({ input, raw, blend });
    }
    return sharp(Buffer.alloc(width * height * 4), { raw })
      .composite(overlays)
      .raw()
      .toBuffer();
  };
  return { width, height, rgba: await merge() };
}

/** The file cut to one frame, as the parser can read it: with the newer chunk count, and no UUIDs. */
function firstFrame(bytes: Buffer): Buffer {
  const head = Buffer.from(bytes.subarray(0, FIRST_CHUNK));
  const count = head.readUInt32LE(HEADER_BYTES + 12) || head.readUInt16LE(HEADER_BYTES + 6);
  head.writeUInt16LE(1, 6);
  head.writeUInt32LE(count, HEADER_BYTES + 12);
  const chunks = [];
  for (let start = FIRST_CHUNK, size; chunks.length < count; start += size) {
    size = bytes.readUInt32LE(start);
    if (size < 6 || start + size > bytes.length) throw new Error('it is damaged');
    const hasUuid =
      head.readUInt32LE(14) & LAYER_UUIDS && bytes.readUInt16LE(start + 4) === LAYER_CHUNK;
    chunks.push(bytes.subarray(start, start + size - (hasUuid ? UUID_BYTES : 0)));
  }
  return Buffer.concat([head, ...chunks]);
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
  const right = Math.min(width, cel.xpos + cel.w * tileWidth);
  const bottom = Math.min(height, cel.ypos + cel.h * tileHeight);
  for (let y = Math.max(0, cel.ypos); y < bottom; y++) {
    for (let x = Math.max(0, cel.xpos); x < right; x++) {
      data.set(colorAt(indexAt(x - cel.xpos, y - cel.ypos)), (y * width + x) * 4);
    }
  }
  return data;
}
