import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import sharp from 'sharp';
import { onTestFinished } from 'vitest';

/** A game in a temporary folder. Paths start in public/assets. */
export function project(files) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'assets-')));
  const root = join(home, 'my game');
  const path = (name) => join(root, 'public/assets', name);
  const save = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  mkdirSync(root);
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

/** A tone of 200 Hz. */
export function wav(seconds = 0.1, channels = 1) {
  const length = 8000 * seconds * channels;
  const bytes = Buffer.alloc(44 + length);
  bytes.write('RIFF....WAVEfmt ................####data');
  const fields = {
    4: 36 + length,
    16: 16,
    20: (channels << 16) + 1,
    24: 8000,
    28: 8000 * channels,
    32: 0x8_0000 + channels,
    40: length,
  };
  for (const [offset, value] of Object.entries(fields)) bytes.writeUInt32LE(value, Number(offset));
  for (let n = 0; n < length; n++)
    bytes[44 + n] = 128 + 100 * Math.sin((n * Math.PI) / 20 / channels);
  return bytes;
}

/** No two of its pixels are alike, so any shift or turn shows. */
export function speckled(width, height, seed = 0, opaque = false) {
  const values = Array.from({ length: width * height }, (_, n) => [
    n + seed,
    (n >> 8) * 40 + seed * 7,
    n * 37,
    opaque || n % 3 ? 255 : n * 11,
  ]);
  return sharp(Uint8Array.from(values.flat()), { raw: { width, height, channels: 4 } }).png();
}

export const xmlAtlas = (image, ...frames) =>
  `<TextureAtlas imagePath="${image}">${frames.map((it) => `<SubTexture ${it}/>`).join('')}</TextureAtlas>`;

export const textFont = (image = 'tiny.png') => `info face="Tiny Sans" size=-8 padding=0,0,0,0
common lineHeight=10 base=8 pages=1
page id=0 file="${image}"
chars count=2
char id=65   x=0 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=9 page=0 letter="<"
char id=66   x=8 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=9 page=0 letter="""
kerning first=65 second=66 amount=-2
kerning first=65 second=67 amount=-1
`;

export const xmlFont = (image) =>
  `<?xml version="1.0"?>\n<font>${textFont(image)
    .replace(/=([^"\s]+)/g, '="$1"')
    .replace(/.+/g, '<$&/>')}</font>`;
