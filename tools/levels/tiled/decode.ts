import { gunzipSync, inflateSync } from 'node:zlib';
import { Decompress } from 'fzstd';
import { checkCellLimit } from '../cells.ts';
import type { Files, Place } from '../files.ts';
import type { TiledMap, TileLayer } from '../map.ts';

/** Turns every layer's data into plain numbers. Sizes are checked before anything is unpacked. */
export function decodeLayers(files: Files, map: TiledMap, layers: TileLayer[]): void {
  let total = 0;
  for (const layer of layers) {
    if (map.infinite) fitToChunks(layer);
    else layer.startx = layer.starty = layer.chunks = undefined;
    const inChunks = layer.chunks?.reduce((sum, { width, height }) => sum + width * height, 0);
    total += Math.max((layer.width || 1) * layer.height, inChunks ?? 0);
    checkCellLimit(files, `layer "${layer.name}"`, total);
  }
  for (const layer of layers) {
    const place = files.at(`layer "${layer.name}"`);
    for (const block of layer.chunks ?? [layer]) {
      block.data = decode(files, place, layer, block.data ?? [], block.width * block.height);
    }
    layer.encoding = layer.compression = undefined;
  }
}

function fitToChunks(layer: TileLayer): void {
  const { startx: x = 0, starty: y = 0, width, height, data } = layer;
  const whole = typeof data === 'string' ? data.trim() : data?.length;
  const chunks = (layer.chunks ??= data && whole ? [{ x, y, width, height, data }] : []);
  const least = (of: (chunk: (typeof chunks)[0]) => number): number =>
    chunks.reduce((low, chunk) => Math.min(low, of(chunk)), chunks.length ? Infinity : 0);
  layer.startx = least((chunk) => chunk.x);
  layer.starty = least((chunk) => chunk.y);
  layer.width = 0 - least((chunk) => -chunk.x - chunk.width) - layer.startx;
  layer.height = 0 - least((chunk) => -chunk.y - chunk.height) - layer.starty;
  layer.data = undefined;
}

function decode(
  files: Files,
  place: Place,
  { encoding, compression }: TileLayer,
  data: string | number[],
  expected: number,
): number[] {
  const fail = (cause: string): never =>
    files.fail(place, `the tile data ${cause}`, files.saveAgain);
  const tooLong = `holds more than the layer's ${expected} cells`;
  let cells: number[] = [];
  if (typeof data !== 'string') cells = data;
  else if (encoding === 'base64') {
    if (/[^\s\d+/=a-z]/i.test(data)) fail('is not base64');
    let bytes: Buffer;
    try {
      bytes = unpack(Buffer.from(data, 'base64'), compression, expected * 4);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      return fail(
        code === 'ERR_BUFFER_TOO_LARGE' ? tooLong : `is damaged (${compression}: ${message})`,
      );
    }
    if (bytes.length > expected * 4) fail(tooLong);
    cells = new Array(bytes.length >> 2);
    for (let i = 0; i < cells.length; i++) cells[i] = bytes.readUInt32LE(i * 4);
  } else {
    for (let start = 0; start < data.length && cells.length <= expected;) {
      const comma = data.indexOf(',', start);
      const field = data.slice(start, comma < 0 ? undefined : comma).trim();
      if (field || comma >= 0) cells.push(field ? Number(field) : NaN);
      start = comma < 0 ? Infinity : comma + 1;
    }
  }
  const bad = cells.findIndex((cell) => cell !== cell >>> 0);
  if (bad >= 0) fail(`has something other than a tile id as its value number ${bad + 1}`);
  if (cells.length > expected) fail(tooLong);
  if (cells.length < expected) fail(`holds only ${cells.length} of the layer's ${expected} cells`);
  return cells;
}

/** Stops as soon as the output passes `limit` bytes, however much more is packed in. */
function unpack(bytes: Buffer, compression: TileLayer['compression'], limit: number): Buffer {
  const options = { maxOutputLength: limit || 1 };
  if (compression === 'zlib') return inflateSync(bytes, options);
  if (compression === 'gzip') return gunzipSync(bytes, options);
  if (compression !== 'zstd') return bytes;
  const blocks: Uint8Array[] = [];
  let length = 0;
  new Decompress((block) => {
    length += block.length;
    if (length > limit) throw Object.assign(new RangeError(), { code: 'ERR_BUFFER_TOO_LARGE' });
    blocks.push(block);
  }).push(bytes, true);
  return Buffer.concat(blocks);
}
