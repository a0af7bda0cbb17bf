import { createHash } from 'node:crypto';
import path from 'node:path';
import sharp from 'sharp';
import type { Box, Plan } from '../../src/systems/levels/plan.ts';
import { drawAseprite, isAseprite } from './aseprite.ts';
import type { Files, Place } from './files.ts';
import { borderOf, extrude, resample, type Pixels } from './pixels.ts';

/** The largest texture that nearly every phone can draw. */
const SAFE_TEXTURE_SIZE = 4096;
const MAX_PIXELS = 8192 * 8192;
const CACHE_BYTES = 256e6;
const WEB_FORMATS = ['png', 'jpeg', 'webp'];

export interface Source extends Pixels {
  file: string;
  hash: string;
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
    const counted = (made: T): T => {
      cachedBytes += made.data.length;
      return made;
    };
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

  /** A new image, `width` by `height`, each of whose pixels is the one that `from` points at. */
  resample(
    place: Place,
    source: Source,
    { width, height }: Pick<Box, 'width' | 'height'>,
    from: (position: number, axis: 'x' | 'y') => number,
  ): Source {
    if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_PIXELS / 1024) {
      this.files.fail(
        place,
        `its picture comes to ${width} × ${height}, over the limit of 8192 × 8192`,
        'Make it smaller',
      );
    }
    const columns = Array.from({ length: width }, (_, x) => Math.floor(from(x, 'x')));
    const rows = Array.from({ length: height }, (_, y) => Math.floor(from(y, 'y')));
    const hash = digest(source.hash, JSON.stringify([columns, rows]));
    return { ...resample(source, columns, rows), file: source.file, hash };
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

async function decode(bytes: Buffer, colorKey: string): Promise<Omit<Source, 'file' | 'hash'>> {
  if (isAseprite(bytes)) bytes = (await encode(await drawAseprite(bytes, MAX_PIXELS))).data;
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
