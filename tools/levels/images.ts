import { createHash } from 'node:crypto';
import path from 'node:path';
import sharp from 'sharp';
import type { Box, Plan } from '../../src/systems/kit/levels/index.ts';
import { isAseprite, readAseprite } from '../assets/aseprite.ts';
import type { Size } from '../assets/images.ts';
import { readPixels, redraw, within, writePng, type Pixels } from '../assets/pixels.ts';
import type { Files, Place } from './files.ts';
import type { Tileset } from './map.ts';

/** The largest texture that nearly every phone can draw. */
const SAFE_TEXTURE_SIZE = 4096;
const MAX_PIXELS = 8192 * 8192;
const CACHE_BYTES = 256e6;
const WEB_FORMATS = ['png', 'jpeg', 'webp'];
/** Editors cut an image as it is stored, whatever it says of its colours and its turn. */
const AS_IN_EDITORS = {
  ignoreIcc: true,
  autoOrient: false,
  failOn: 'error',
  limitInputPixels: MAX_PIXELS,
} as const;

export interface Source extends Pixels {
  file: string;
  hash: string;
  /** Set when a browser can use the file as it is. */
  ready?: { data: Buffer; format: string };
}

/** What Phaser's parser needs beyond Tiled's own fields. */
type SheetFields = Record<'imagewidth' | 'imageheight' | 'columns' | 'tilecount', number>;

// Kept between conversions, by content, so that levels on one tileset share the work.
const cache = new Map<string, Promise<unknown>>();
let cachedBytes = 0;

function cached<T extends Pixels | Buffer>(key: string, make: () => Promise<T>): Promise<T> {
  if (cachedBytes > CACHE_BYTES) {
    cache.clear();
    cachedBytes = 0;
  }
  const counted = (made: Pixels | Buffer): unknown => {
    cachedBytes += ('rgba' in made ? made.rgba : made).length;
    return made;
  };
  if (!cache.has(key)) cache.set(key, make().then(counted));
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

  constructor(private readonly files: Files) {}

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
    { width, height }: Size,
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
    const pick = (x: number, y: number): number =>
      columns[x] === within(source.width, columns[x]) && rows[y] === within(source.height, rows[y])
        ? rows[y] * source.width + columns[x]
        : -1;
    const whole = { x: 0, y: 0, width, height, from: pick };
    return { ...redraw(source, whole, [whole]), file: source.file, hash };
  }

  /** Ships an image layer's picture, and returns its name. */
  addWhole(source: Source): Promise<string> {
    const cut = { frameWidth: source.width, frameHeight: source.height, margin: 0, spacing: 0 };
    return this.add(source, cut, () => source);
  }

  /** Ships tiles of one size as an extruded sheet, and returns a tileset's fields for it. */
  async addTiles(
    source: Source,
    tiles: Box[],
    columns: number,
  ): Promise<Partial<Tileset> & SheetFields> {
    const [{ width: tilewidth, height: tileheight }] = tiles;
    // Edge pixels are repeated, so that no neighbour bleeds in. Antialiasing reads half a screen
    // pixel past the edge, which is several of a large tile's pixels when zoomed out.
    const border = Math.min(Math.max(2, Math.ceil(Math.max(tilewidth, tileheight) / 16)), 8);
    const [width, height] = [tilewidth + 2 * border, tileheight + 2 * border];
    const pieces = tiles.map((tile, n) => {
      const from = (x: number, y: number): number =>
        (tile.y + within(tileheight, y - border)) * source.width +
        tile.x +
        within(tilewidth, x - border);
      return { x: (n % columns) * width, y: Math.floor(n / columns) * height, width, height, from };
    });
    const size = { width: columns * width, height: (tiles.length / columns) * height };
    const hash = digest(source.hash, JSON.stringify([tiles[0], tiles.at(-1), columns, border]));
    const gaps = { margin: border, spacing: 2 * border };
    const cut = { frameWidth: tilewidth, frameHeight: tileheight, ...gaps };
    const sheet = { file: source.file, hash, ...size };
    const image = await this.add(sheet, cut, () => redraw(source, size, pieces));
    const counts = { imagewidth: size.width, imageheight: size.height, tilecount: tiles.length };
    return { image, tilewidth, tileheight, columns, ...gaps, ...counts };
  }

  private async add(
    { file, hash, width, height, ready }: Omit<Source, 'rgba'>,
    cut: Plan['sheets'][string],
    draw: () => Pixels,
  ): Promise<string> {
    const size = Math.max(width, height);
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
    const name = `images/${stem.slice(0, 24) || 'image'}-${hash}.${ready?.format ?? 'png'}`;
    this.output.set(name, ready?.data ?? (await cached(`${hash} png`, () => writePng(draw()))));
    this.sheets[name] = cut;
    return name;
  }
}

async function decode(bytes: Buffer, colorKey: string): Promise<Omit<Source, 'file' | 'hash'>> {
  if (isAseprite(bytes)) bytes = await writePng(readAseprite(bytes, MAX_PIXELS).draw(0));
  const { format, orientation = 1 } = await sharp(bytes).metadata();
  const { width, height, rgba } = await readPixels(bytes, AS_IN_EDITORS);
  if (colorKey) {
    const key = parseInt(colorKey.slice(-6), 16);
    for (let i = 0; i < rgba.length; i += 4)
      if (rgba.readUIntBE(i, 3) === key) rgba.writeUInt32BE(0, i);
  }
  const usable = !colorKey && orientation === 1 && WEB_FORMATS.includes(format);
  return { width, height, rgba, ready: usable ? { data: bytes, format } : undefined };
}
