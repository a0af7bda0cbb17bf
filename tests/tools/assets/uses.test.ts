// A release is told which kinds of asset the game has, and leaves out the code for the others.
import { readFileSync } from 'node:fs';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { assets } from '../../../tools/assets/index.ts';
import { MANIFEST_SOURCE } from '../../../tools/assets/keys.ts';
import { USES_ALL } from '../../../tools/assets/uses.ts';
import { ours } from '../../../tools/project.ts';
import { aseprite, map, picture, project, tileset } from './project.ts';

const level = (more = '', tiles = tileset()) => ({
  'levels/tiles.tsx': tiles,
  'levels/one.tmx': map().replace('</map>', `${more}</map>`),
});
const object = (attributes, content = '') =>
  `<objectgroup id="2"><object id="1" x="0" y="8" width="8" height="8" ${attributes}>${content}</object></objectgroup>`;
const SHAPED = `<tile id="0">${object('').replace('y="8"', 'y="0"')}</tile></tileset>`;

const GAMES = {
  nothing: level(),
  hasAnimations: {
    'images/hero.png': await picture(32, 8),
    'images/hero.json': aseprite([{ name: 'run', from: 0, to: 3, direction: 'forward' }]),
  },
  hasFonts: {
    'fonts/Own.woff2': readFileSync(
      'node_modules/@fontsource/tiny5/files/tiny5-latin-400-normal.woff2',
    ),
  },
  hasBitmapFonts: {
    'fonts/tiny.png': await picture(8, 8),
    'fonts/tiny.xml': `<font><info face="Tiny" size="8"/><common lineHeight="8"/><pages><page id="0" file="tiny.png"/></pages>
      <chars><char id="65" x="0" y="0" width="8" height="8" xoffset="0" yoffset="0" xadvance="8"/></chars></font>`,
  },
  hasImageLayers: level(
    '<imagelayer id="2"><image source="tiles.png" width="16" height="8"/></imagelayer>',
  ),
  hasMapTexts: level(object('', '<text>Hello</text>')),
  hasProps: level(object('gid="1"'), tileset().replace('</tileset>', SHAPED)),
};

test.each(Object.entries(GAMES))('%s', async (name, files) => {
  const { root } = project({
    ...('levels/one.tmx' in files && { 'levels/tiles.png': await picture(16, 8) }),
    ...files,
    '../../main.js': `export * from ${JSON.stringify(ours(MANIFEST_SOURCE))};`,
  });
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [assets()],
    build: {
      write: false,
      lib: { entry: 'main.js', formats: ['iife'], name: 'manifest', fileName: 'main' },
    },
  });
  const manifest = new Function(`${output[0].code}; return manifest;`)();
  expect(Object.keys(USES_ALL).filter((it) => manifest[it])).toEqual(
    name in USES_ALL ? [name] : [],
  );
});
