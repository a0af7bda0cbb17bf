import type * as MaxRects from 'maxrects-packer';
// @ts-expect-error -- Node cannot load the package's main file, and this one has no types
import * as untyped from 'maxrects-packer/dist/maxrects-packer.mjs';
import sharp, { type SharpOptions } from 'sharp';
import type { Box } from '../../src/systems/kit/levels/index.ts';
import type { Size } from './images.ts';

export interface Pixels extends Size {
  rgba: Buffer;
}

/** An image as its file stores it, so that a copy looks the same in every browser. */
export interface Stored extends Pixels {
  /** The chunks of a PNG that tell a browser how to read its colours. */
  colourChunks: Buffer;
}

const { MaxRectsPacker } = untyped as typeof MaxRects;

const FIRST_CHUNK = 8;
const AFTER_HEADER = 33;

export async function readPixels(bytes: Uint8Array, options?: SharpOptions): Promise<Stored> {
  const { format, space } = await sharp(bytes).metadata();
  // A grey profile would be invalid in a colour image, so sharp applies that one now.
  const asStored = format === 'png' && space !== 'b-w';
  const { data, info } = await sharp(bytes, { ignoreIcc: asStored, autoOrient: true, ...options })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const colourChunks = asStored ? findColourChunks(Buffer.from(bytes)) : Buffer.alloc(0);
  return { width: info.width, height: info.height, rgba: data, colourChunks };
}

function findColourChunks(png: Buffer): Buffer {
  const found = [];
  for (let start = FIRST_CHUNK, end; start + 8 < png.length; start = end) {
    end = start + png.readUInt32BE(start) + 12;
    const type = png.toString('latin1', start + 4, start + 8);
    if (/iCCP|sRGB|gAMA|cHRM|cICP/.test(type)) found.push(png.subarray(start, end));
  }
  return Buffer.concat(found);
}

export async function writePng(image: Pixels & Partial<Stored>): Promise<Buffer> {
  const { width, height, rgba, colourChunks = Buffer.alloc(0) } = image;
  const raw = { width, height, channels: 4 } as const;
  const png = await sharp(rgba, { raw, limitInputPixels: false }).png().toBuffer();
  return Buffer.concat([png.subarray(0, AFTER_HEADER), colourChunks, png.subarray(AFTER_HEADER)]);
}

/** A box of a new image, and the number of the old one's pixel that each of its own shows. */
export interface Piece extends Box {
  /** Counts row by row. -1 leaves a pixel clear. */
  from: (x: number, y: number) => number;
}

export function redraw(old: Pixels, { width, height }: Size, pieces: Piece[]): Pixels {
  const rgba = Buffer.alloc(width * height * 4);
  for (const piece of pieces) {
    for (let y = 0; y < piece.height; y++) {
      for (let x = 0; x < piece.width; x++) {
        const [from, to] = [piece.from(x, y), (piece.y + y) * width + piece.x + x];
        if (from >= 0) rgba.writeInt32LE(old.rgba.readInt32LE(from * 4), to * 4);
      }
    }
  }
  return { width, height, rgba };
}

/** The nearest column or row that exists. */
export const within = (length: number, n: number): number =>
  Math.max(0, Math.min(length - 1, Math.round(n)));

export interface Sheet<T> extends Size {
  places: { item: T; x: number; y: number }[];
}

/** Fits items, unturned, on as few sheets as it can. */
export function arrange<T extends Size>(items: T[], maxSide: number): Sheet<T>[] {
  const packer = new MaxRectsPacker<Size & Sheet<T>['places'][0]>(maxSide, maxSide, 0, {
    smart: true,
    pot: false,
  });
  packer.addArray(
    items.map((item) => ({ item, x: 0, y: 0, width: item.width, height: item.height })),
  );
  return packer.bins.map(({ width, height, rects }) => ({ width, height, places: rects }));
}
