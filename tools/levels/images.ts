import { createHash } from 'node:crypto';
import path from 'node:path';
import sharp from 'sharp';
import type { Box, Plan } from '../../src/systems/levels/plan.ts';
import type { Files, Place } from './files.ts';

/**
 * How far a tile's edge pixels are repeated, so that no neighbour bleeds into it. Antialiasing
 * reads half a screen pixel past the edge, which is several of a large tile's pixels when zoomed out.
 */
const borderOf = ({ width, height }: Box): number =>
  Math.min(Math.max(2, Math.ceil(Math.max(width, height) / 16)), 8);

/** The largest texture that nearly every phone can draw. */
const SAFE_TEXTURE_SIZE = 4096;
const MAX_PIXELS = 8192 * 8192;
const CACHE_BYTES = 256e6;
const WEB_FORMATS = ['png', 'jpeg', 'webp'];

/** A decoded image, four bytes a pixel. */
export interface Source {
  file: string;
  hash: string;
  width: number;
  height: number;
  data: Buffer;
  /** Set when a browser can use the file as it is. */
  ready?: { data: Buffer; format: string };
}

// Kept between conversions, by content, so that levels on one tileset share the work.
const cache = new Map<string, Promise<{ data: Buffer }>>();
let cachedBytes = 0;

function cached<T extends { data: Buffer }>(key: string, make: () => Promise<T>): Promise<T> {
  if (cachedBytes > CACHE_BYTES) {
    cache.clear();
    cachedBytes = 0;
  }
  if (!cache.has(key)) {
    const counted = (made: T): T => ((cachedBytes += made.data.length), made);
    cache.set(key, make().then(counted));
  }
  return cache.get(key) as Promise<T>;
}

export const digest = (...parts: (string | Uint8Array)[]): string =>
  parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);

/** The images that one level ships. */
export class Images {
  readonly output = new Map<string, Uint8Array>();
  readonly sheets: Plan['sheets'] = {};
  private readonly files: Files;

  constructor(files: Files) {
    this.files = files;
  }

  async open(place: Place, reference: string, colorKey = ''): Promise<Source> {
    const file = this.files.find(place, reference, 'image');
    const bytes = this.files.read(file);
    const hash = digest(bytes, colorKey.slice(-6).toLowerCase());
    try {
      return { ...(await cached(hash, () => decode(bytes, colorKey))), file, hash };
    } catch (error) {
      const reason = (error as Error).message.split('\n')[0];
      this.files.fail(
        place,
        `the image "${reference}" cannot be read (${reason})`,
        'Save it again as a PNG of at most 8192 × 8192',
      );
    }
  }

  /** Ships an image layer's picture, and returns its name. */
  async addWhole(source: Source): Promise<string> {
    const { width, height } = source;
    const { data, format } =
      source.ready ?? (await cached(`${source.hash} png`, () => encode(source)));
    const cut = { frameWidth: width, frameHeight: height, margin: 0, spacing: 0 };
    return this.add(source, source.hash, format, data, cut, Math.max(width, height));
  }

  /** Ships tiles of one size as an extruded sheet, and returns a tileset's fields for it. */
  async addTiles(source: Source, tiles: Box[], columns: number): Promise<SheetFields> {
    const [{ width, height }] = tiles;
    const border = borderOf(tiles[0]);
    const hash = digest(source.hash, JSON.stringify([tiles[0], tiles.at(-1), columns, border]));
    const imagewidth = columns * (width + 2 * border);
    const imageheight = (tiles.length / columns) * (height + 2 * border);
    const { data } = await cached(hash, () =>
      encode(extrude(source, tiles, imagewidth, imageheight)),
    );
    const gaps = { margin: border, spacing: 2 * border };
    const cut = { frameWidth: width, frameHeight: height, ...gaps };
    const image = this.add(source, hash, 'png', data, cut, Math.max(imagewidth, imageheight));
    return {
      image,
      imagewidth,
      imageheight,
      tilewidth: width,
      tileheight: height,
      ...gaps,
      columns,
      tilecount: tiles.length,
    };
  }

  private add(
    { file }: Source,
    hash: string,
    format: string,
    data: Buffer,
    cut: Plan['sheets'][string],
    size: number,
  ): string {
    if (size > SAFE_TEXTURE_SIZE) {
      this.files.warn(
        { file, part: '' },
        `its texture is ${size} pixels across, and some phones draw none over ${SAFE_TEXTURE_SIZE}`,
        'Split the image',
      );
    }
    const stem = path
      .parse(file)
      .name.normalize('NFKD')
      .toLowerCase()
      .replace(/[^a-z\d]/g, '');
    const name = `images/${stem.slice(0, 24) || 'image'}-${hash}.${format}`;
    this.output.set(name, data);
    this.sheets[name] = cut;
    return name;
  }
}

export interface SheetFields {
  image: string;
  imagewidth: number;
  imageheight: number;
  tilewidth: number;
  tileheight: number;
  margin: number;
  spacing: number;
  columns: number;
  tilecount: number;
}

type Pixels = Pick<Source, 'width' | 'height' | 'data'>;

async function decode(bytes: Buffer, colorKey: string): Promise<Omit<Source, 'file' | 'hash'>> {
  const image = sharp(bytes, { limitInputPixels: MAX_PIXELS, ignoreIcc: true, failOn: 'error' });
  const { format, orientation = 1 } = await image.metadata();
  const { data, info } = await image
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  if (colorKey) {
    const key = parseInt(colorKey.slice(-6), 16);
    for (let i = 0; i < data.length; i += 4)
      if (data.readUIntBE(i, 3) === key) data.writeUInt32BE(0, i);
  }
  const usable = !colorKey && orientation === 1 && WEB_FORMATS.includes(format);
  return {
    data,
    width: info.width,
    height: info.height,
    ready: usable ? { data: bytes, format } : undefined,
  };
}

async function encode({ data, width, height }: Pixels): Promise<{ data: Buffer; format: string }> {
  const image = sharp(data, { raw: { width, height, channels: 4 } });
  return { data: await image.png().toBuffer(), format: 'png' };
}

function extrude(source: Pixels, tiles: Box[], width: number, height: number): Pixels {
  const data = Buffer.alloc(width * height * 4);
  const border = borderOf(tiles[0]);
  const clamp = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));
  tiles.forEach((tile, index) => {
    const [outerWidth, outerHeight] = [tile.width + 2 * border, tile.height + 2 * border];
    const left = (index * outerWidth) % width;
    const top = Math.floor((index * outerWidth) / width) * outerHeight;
    for (let y = 0; y < outerHeight; y++) {
      const row = (tile.y + clamp(y - border, tile.height)) * source.width + tile.x;
      for (let x = 0; x < outerWidth; x++) {
        const pixel = source.data.readInt32LE((row + clamp(x - border, tile.width)) * 4);
        data.writeInt32LE(pixel, ((top + y) * width + left + x) * 4);
      }
    }
  });
  return { data, width, height };
}
