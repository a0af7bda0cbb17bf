import { deflateSync } from 'node:zlib';

// Aseprite's file format, from its specification.
export const zeros = (count) => Buffer.alloc(count);
export const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);
export const dwords = (...values) => Buffer.from(Uint32Array.from(values).buffer);
export const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const sized = (body) => join(dwords(body.length + 4), body);
export const chunk = (type, ...parts) => sized(join(words(type), ...parts));

export const aLayer = ({
  visible = 1,
  type = 0,
  level = 0,
  blend = 0,
  opacity = 255,
  uuid = [],
} = {}) =>
  chunk(
    0x2004,
    words(visible, type, level, 0, 0, blend),
    [opacity, 0, 0, 0],
    words(1),
    'L',
    type === 2 ? dwords(0) : [],
    uuid,
  );
export const celHead = (index, x, type, z = 0) =>
  join(words(index, x, 0), [255], words(type, z), zeros(5));
export const cel = (index, pixels, { x = 0, z = 0, rows = 1 } = {}) =>
  chunk(
    0x2005,
    celHead(index, x, 2, z),
    words(pixels.length / rows, rows),
    deflateSync(Buffer.from(pixels.flat())),
  );
/** `later` has the chunks of each frame after the first. Frame n lasts 100 × (n + 1) ms. */
export function sprite(
  chunks,
  { width = 2, height = 1, depth = 32, flags = 1, count = undefined, later = [] } = {},
) {
  const frames = [chunks, ...later].map((it, n) =>
    sized(join(words(0xf1fa, it.length, 100 * (n + 1), 0), dwords(count ?? it.length), ...it)),
  );
  const head = words(0xa5e0, frames.length, width, height, depth);
  return sized(join(head, dwords(flags), zeros(110), ...frames));
}

export const [RED, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];
