// Makes the maps that the level tests use.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { convertLevel } from '../../../tools/levels/index.ts';

export const [X, Y, DIAGONAL, HEX_120] = [0x80000000, 0x40000000, 0x20000000, 0x10000000];

export function png(width, height, color) {
  const pixels = Array.from({ length: width * height }, (_, i) =>
    color(i % width, Math.floor(i / width)),
  );
  return sharp(Buffer.from(pixels.flat()), { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
}

/** No two pixels nearby are alike, so any flip or shift shows. */
export const pattern = (x, y) => [
  (x * 37) % 256,
  (y * 53) % 256,
  ((x >> 3) * 67 + y * x) % 256,
  255,
];

export const attributes = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('');

export const property = (name, type, value) =>
  `<properties><property${attributes({ name, type, value })}/></properties>`;

export const SOLID = property('solid', 'bool', true);

/** Four 8 × 8 tiles. Gid 2 is solid, and gid 3 shows itself for 100 ms and gid 4 for 200. */
export const TILESET = `<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="8" tileheight="8" tilecount="4" columns="2">
 <image source="tiles.png" width="16" height="16"/>
 <tile id="1">${SOLID}</tile>
 <tile id="2"><animation><frame tileid="2" duration="100"/><frame tileid="3" duration="200"/></animation></tile>
 <tile id="3" type="Gem">${property('worth', 'int', 5)}</tile>
</tileset>`;

export const EXTERNAL = '<tileset firstgid="1" source="../tilesets/tiles.tsx"/>';

export function tmx(body, fields = {}, tilesets = EXTERNAL) {
  const all = {
    orientation: 'orthogonal',
    width: 3,
    height: 2,
    tilewidth: 8,
    tileheight: 8,
    ...fields,
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map${attributes(all)}>\n${tilesets}\n${body}\n</map>\n`;
}

export function layer(rows, fields = {}, inner = '') {
  const all = { name: 'Ground', width: rows[0].length, height: rows.length, ...fields };
  return `<layer${attributes(all)}>${inner}\n<data encoding="csv">\n${rows.join(',\n')}\n</data>\n</layer>`;
}

export const objects = (body, fields = {}) =>
  `<objectgroup${attributes({ name: 'Things', ...fields })}>\n${body}\n</objectgroup>`;

export const grid = (width, height, cell) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cell(x, y)));

export const cellBytes = (cells) => Buffer.from(Uint32Array.from(cells).buffer);

/** A temporary assets folder with the tileset in it. */
export async function project() {
  const root = mkdtempSync(path.join(tmpdir(), 'levels-'));
  const assets = path.join(root, 'public/assets');
  const write = (name, content) => {
    const file = path.join(assets, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  };
  write('tilesets/tiles.tsx', TILESET);
  write('tilesets/tiles.png', await png(16, 16, pattern));
  return {
    assets,
    write,
    async convert(content, name = 'map.tmx') {
      const result = await convertLevel(write(`levels/${name}`, content), assets);
      const map = JSON.parse(result.json);
      return { ...result, map, plan: map.plan };
    },
    remove: () => rmSync(root, { recursive: true }),
  };
}
