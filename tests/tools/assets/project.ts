import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import sharp from 'sharp';
import { onTestFinished } from 'vitest';

/** A game in a temporary folder, with the real src/systems/assets. Paths start in public/assets. */
export function project(files) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'assets-')));
  const root = join(home, 'my game');
  const path = (name) => join(root, 'public/assets', name);
  const save = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  cpSync('src/systems/assets', join(root, 'src/systems/assets'), {
    recursive: true,
    filter: (file) => !file.endsWith('keys.ts'),
  });
  for (const name of ['load.ts', 'plan.ts']) {
    cpSync(`src/systems/levels/${name}`, join(root, 'src/systems/levels', name));
  }
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  for (const [name, content] of Object.entries(files)) save(name, content);
  onTestFinished(() => rmSync(home, { recursive: true }));
  return { root, path, save, cacheDir: join(home, 'cache') };
}

export const picture = (width, height, background = 'red', format = 'png') =>
  sharp({ create: { width, height, channels: 3, background } })
    .toFormat(format)
    .toBuffer();

export const svg = (attributes, fill = 'red') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}><rect width="99" height="99" fill="${fill}"/></svg>`;

export const tileset = (image = 'tiles.png') => `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" tilecount="2" columns="2">
 <image source="${image}" width="16" height="8"/>
</tileset>`;

export const map = (cells = '1,2', source = 'tiles.tsx') => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="2" height="1" tilewidth="8" tileheight="8" infinite="0">
 <tileset firstgid="1" source="${source}"/>
 <layer id="1" name="Ground" width="2" height="1"><data encoding="csv">${cells}</data></layer>
</map>`;

export const frame = (x, more = {}) => ({ frame: { x, y: 0, w: 8, h: 8 }, ...more });

/** As Aseprite exports by default: a hash of four frames, named after the source file. */
export const aseprite = (frameTags, image = 'hero.png') =>
  JSON.stringify({
    frames: Object.fromEntries(
      [0, 1, 2, 3].map((n) => [`hero ${n}.aseprite`, frame(n * 8, { duration: 100 * (n + 1) })]),
    ),
    meta: { app: 'https://www.aseprite.org/', image, frameTags },
  });

export function wav() {
  const bytes = Buffer.alloc(44 + 800, 128);
  bytes.write('RIFF....WAVEfmt ................####data');
  const fields = { 4: 836, 16: 16, 20: 0x1_0001, 24: 8000, 28: 8000, 32: 0x8_0001, 40: 800 };
  for (const [offset, value] of Object.entries(fields)) bytes.writeUInt32LE(value, Number(offset));
  return bytes;
}
