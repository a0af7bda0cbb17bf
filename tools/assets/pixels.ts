import type * as MaxRects from 'maxrects-packer';
// @ts-expect-error -- Node cannot load the package's main file, and this one has no types
import * as untyped from 'maxrects-packer/dist/maxrects-packer.mjs';
import sharp from 'sharp';
import type { Size } from './images.ts';

/** An image as its file stores it, so that a copy looks the same in every browser. */
export interface Pixels extends Size {
  rgba: Buffer;
  /** The chunks of a PNG that tell a browser how to read its colours. */
  colourChunks: Buffer;
}

const { MaxRectsPacker } = untyped as typeof MaxRects;

const FIRST_CHUNK = 8;
const AFTER_HEADER = 33;

export async function readPixels(bytes: Uint8Array): Promise<Pixels> {
  const { format, space } = await sharp(bytes).metadata();
  // A grey profile would be invalid in a colour image, so sharp applies that one now.
  const asStored = format === 'png' && space !== 'b-w';
  const { data, info } = await sharp(bytes, { ignoreIcc: asStored, autoOrient: true })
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

export async function writePng({ width, height, rgba, colourChunks }: Pixels): Promise<Buffer> {
  const raw = { width, height, channels: 4 } as const;
  const png = await sharp(rgba, { raw, limitInputPixels: false }).png().toBuffer();
  return Buffer.concat([png.subarray(0, AFTER_HEADER), colourChunks, png.subarray(AFTER_HEADER)]);
}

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
  return packer.bins.map(({ width, height, rects }) => ({
    width,
    height,
    places: rects.map(({ item, x, y }) => ({ item, x, y })),
  }));
}
