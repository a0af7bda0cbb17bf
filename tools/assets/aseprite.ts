import Aseprite from 'ase-parser';
import { BLEND_MODES, multiply } from './blend-modes.ts';
import { composite } from './composite.ts';
import type { Size } from './images.ts';
import type { Pixels } from './pixels.ts';

const HEADER_BYTES = 128;
const FIRST_CHUNK = HEADER_BYTES + 16;
const [LAYER_CHUNK, CEL_CHUNK] = [0x2004, 0x2005];
/** Where a cel's chunk has each field, and the kind of cel that shows another frame's. */
const CEL = { layer: 6, kind: 13, z: 15, link: 22 };
const LINKED = 1;
/** The header's flags. Without the first two, a layer's or a group's opacity is not to be read. */
const [LAYER_OPACITY, GROUP_OPACITY, LAYER_UUIDS] = [1, 2, 4];
const UUID_BYTES = 16;

export const isAseprite = (bytes: Buffer): boolean => bytes[4] === 0xe0 && bytes[5] === 0xa5;

/** What an Aseprite file holds. */
export interface Sprite extends Size {
  durations: number[];
  tags: Aseprite.Tag[];
  slices: Aseprite.Slice[];
  /** A frame, with its visible layers merged. */
  draw(frame: number): Pixels;
}

interface Frame {
  cels: Aseprite.Cel[];
  colors: Aseprite.Color[];
}

export function readAseprite(bytes: Buffer, maxPixels: number): Sprite {
  if (!isAseprite(bytes)) throw new Error('it is not an Aseprite file');
  if (Math.max(bytes.readUInt32LE(0), FIRST_CHUNK) > bytes.length)
    throw new Error('it is cut short');
  if (bytes.readUInt16LE(8) * bytes.readUInt16LE(10) > maxPixels)
    throw new Error('it is too large');
  const parts = splitFrames(bytes).map((frame) => new Aseprite(frame, ''));
  const frames: Frame[] = [];
  for (const part of parts) {
    part.parse();
    // A frame may change some of the palette.
    const colors = [...(frames.at(-1)?.colors ?? [])];
    part.palette?.colors.forEach((color, n) => (colors[part.palette.firstColor + n] = color));
    frames.push({ cels: part.frames[0].cels, colors });
  }
  const [first] = parts;
  if (!first?.layers.length) throw new Error('it has no layers');
  return {
    width: first.width,
    height: first.height,
    durations: parts.map(({ frames }) => frames[0].frameDuration),
    tags: parts.flatMap(({ tags }) => tags),
    slices: parts.flatMap(({ slices }) => slices),
    draw: (frame) => drawFrame(first, bytes.readUInt32LE(14), frames[frame]),
  };
}

function drawFrame(sprite: Aseprite, flags: number, frame: Frame): Pixels {
  const { width, height, layers } = sprite;
  // A layer's group is the last layer before it at the level above.
  const lastAtLevel: number[] = [];
  const groups = layers.map(({ layerChildLevel: level }, n) => {
    lastAtLevel[level] = n;
    return lastAtLevel[level - 1];
  });
  const isVisible = (n?: number): boolean =>
    n === undefined ||
    (layers[n].flags.visible && !layers[n].flags.reference && isVisible(groups[n]));

  /** A group that has an opacity of its own is merged first. The layers of others count one by one. */
  const merge = (group?: number): Buffer => {
    const parts = [...layers.keys()]
      .filter((n) => isVisible(n) && (groups[n] === group || !(flags & GROUP_OPACITY)))
      .map((n) => ({ n, cel: frame.cels.find(({ layerIndex }) => layerIndex === n) }))
      .filter(({ n, cel }) => cel || (flags & GROUP_OPACITY && groups.includes(n)))
      .map((part) => ({ ...part, z: part.cel?.zIndex ?? 0 }))
      .sort((a, b) => a.n + a.z - b.n - b.z || a.z - b.z);
    const merged = Buffer.alloc(width * height * 4);
    for (const { n, cel } of parts) {
      const { name, blendMode, opacity } = layers[n];
      const mode = BLEND_MODES[blendMode];
      if (!mode) throw new Error(`its layer "${name}" has the unknown blend mode ${blendMode}`);
      const picture = cel ? drawCel(sprite, cel, frame.colors) : merge(n);
      const share = multiply(cel?.opacity ?? 255, flags & LAYER_OPACITY ? opacity : 255);
      composite(merged, picture, mode, share);
    }
    return merged;
  };
  return { width, height, rgba: merge() };
}

/** A file for each frame, as the parser can read it: with the newer chunk count, and no UUIDs or links. */
function splitFrames(bytes: Buffer): Buffer[] {
  const header = Buffer.from(bytes.subarray(0, HEADER_BYTES));
  header.writeUInt16LE(1, 6);
  const cels = new Map<string, Buffer>();
  let start = HEADER_BYTES;
  const take = (size: number): Buffer => {
    if (size < 6 || start + size > bytes.length) throw new Error('it is damaged');
    return bytes.subarray(start, (start += size));
  };
  const unlink = (cel: Buffer, frame: number): Buffer => {
    const layer = cel.readUInt16LE(CEL.layer);
    if (cel.readUInt16LE(CEL.kind) === LINKED) {
      const source = cels.get(`${cel.readUInt16LE(CEL.link)} ${layer}`);
      if (!source) throw new Error('it is damaged');
      const z = cel.readInt16LE(CEL.z);
      (cel = Buffer.from(source)).writeInt16LE(z, CEL.z);
    }
    cels.set(`${frame} ${layer}`, cel);
    return cel;
  };
  return Array.from({ length: bytes.readUInt16LE(6) }, (_, frame) => {
    const head = Buffer.from(take(FIRST_CHUNK - HEADER_BYTES));
    const count = head.readUInt32LE(12) || head.readUInt16LE(6);
    head.writeUInt32LE(count, 12);
    const chunks = [];
    while (chunks.length < count) {
      const chunk = take(start + 4 > bytes.length ? 0 : bytes.readUInt32LE(start));
      const type = chunk.readUInt16LE(4);
      const hasUuid = type === LAYER_CHUNK && header.readUInt32LE(14) & LAYER_UUIDS;
      if (type === CEL_CHUNK) chunks.push(unlink(chunk, frame));
      else chunks.push(hasUuid ? chunk.subarray(0, -UUID_BYTES) : chunk);
    }
    return Buffer.concat([header, head, ...chunks]);
  });
}

/** One layer's picture, at the size of the whole sprite. */
function drawCel(sprite: Aseprite, cel: Aseprite.Cel, colors: Aseprite.Color[]): Buffer {
  const { width, height, colorDepth, paletteIndex } = sprite;
  const layer = sprite.layers[cel.layerIndex];
  const tileset = sprite.tilesets.find(({ id }) => id === layer.tilesetIndex);
  const { tileWidth = 1, tileHeight = 1, rawTilesetData: pixels = cel.rawCelData } = tileset ?? {};
  if (tileset && !tileset.rawTilesetData) throw new Error('its tiles are in another file');

  const colorAt = (index: number): number[] => {
    if (colorDepth === 32) return [...pixels.subarray(index * 4, index * 4 + 4)];
    if (colorDepth === 16) return [0, 0, 0, 1].map((byte) => pixels[index * 2 + byte]);
    const color = colors[pixels[index]];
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
