// TrueType's file format, from its specification.
const shorts = (...values) => Buffer.from(Uint16Array.from(values).buffer).swap16();
const longs = (...values) => Buffer.from(Uint32Array.from(values).buffer).swap32();
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const padded = (bytes) => join(bytes, Buffer.alloc(-bytes.length & 3));

const checksum = (bytes) =>
  bytes.reduce((sum, byte, n) => sum + byte * 256 ** (3 - (n % 4)), 0) % 2 ** 32;

/** Glyph n is a bar, 10 × (n + 1) units high. */
function bar(n) {
  const top = 10 * (n + 1);
  const [xSteps, ySteps] = [shorts(0, 0, 400, 0), shorts(0, top, 0, -top)];
  return padded(join(shorts(1, 0, 0, 400, top, 3, 0), [1, 1, 1, 1], xSteps, ySteps));
}

function nameTable(names) {
  const texts = Object.values(names).map((text) => Buffer.from(text, 'utf16le').swap16());
  const records = Object.keys(names).map((id, n) =>
    shorts(3, 1, 0x409, id, texts[n].length, join(...texts.slice(0, n)).length),
  );
  return join(shorts(0, texts.length, 6 + 12 * texts.length), ...records, ...texts);
}

/** Takes each axis as [tag, least, default, most]. */
export const fvar = (...axes) =>
  join(
    shorts(1, 0, 16, 2, axes.length, 20, 0, 4 + 4 * axes.length),
    ...axes.map(([tag, ...values]) =>
      join(tag, longs(...values.map((value) => value * 0x10000)), shorts(0, 256)),
    ),
  );

/** Draws glyphs 1 and 2 closer together. */
export const kern = shorts(0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 2, -100);

/** Gives glyph 1 one layer of colour. */
export const COLR = join(shorts(0, 1), longs(14, 20), shorts(1, 1, 0, 1, 2, 0));

/** A font with a glyph for each of these characters. `names` holds its notices by their numbers. */
export function font(characters, { names = {}, embedding = 0, tables = {} } = {}) {
  const points = [...characters].map((it) => it.codePointAt(0)).sort((a, b) => a - b);
  const glyphs = [0, ...points].map((_, n) => bar(n));
  const ranges = points.map((point, n) => longs(point, point, n + 1));
  const all = Object.entries({
    'OS/2': join(shorts(0, 500, 400, 5, embedding), Buffer.alloc(68)),
    cmap: join(
      shorts(0, 1, 3, 10, 0, 12, 12, 0),
      longs(16 + 12 * ranges.length, 0, ranges.length),
      ...ranges,
    ),
    glyf: join(...glyphs),
    head: join(longs(0x10000, 0, 0, 0x5f0f3cf5), shorts(0, 1000), Buffer.alloc(30), shorts(1, 0)),
    hhea: join(shorts(1, 0, 800, -200), Buffer.alloc(26), shorts(glyphs.length)),
    hmtx: join(...glyphs.map(() => shorts(500, 0))),
    loca: longs(0, ...glyphs.map(({ length }, n) => length * (n + 1))),
    maxp: join(shorts(1, 0, glyphs.length, 4, 1), Buffer.alloc(22)),
    name: nameTable({ 1: 'Tall Bars', ...names }),
    ...tables,
  }).sort(([a], [b]) => (a < b ? -1 : 1));
  const bodies = all.map(([, table]) => padded(table));
  const startOf = (n) => 12 + 16 * all.length + join(...bodies.slice(0, n)).length;
  const directory = all.map(([tag, { length }], n) =>
    join(tag, longs(checksum(bodies[n]), startOf(n), length)),
  );
  return join(shorts(1, 0, all.length, 0, 0, 0), ...directory, ...bodies);
}
