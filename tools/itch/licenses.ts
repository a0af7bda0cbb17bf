import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import type { Build } from '../vite/phaser.ts';

const FILE = 'licenses.txt';

/** Where to find the notice of each library that Phaser has a copy of. */
const INSIDE_PHASER = {
  earcut: 'src/geom/polygon/Earcut.js',
  'simplify-js': 'src/geom/polygon/Simplify.js',
};
const MATTER = { 'matter-js': 'src/physics/matter-js/lib/license.js' };

/** Writes licenses.txt: the packages that Vite bundles, and those it cannot see inside Phaser. */
export function licenses(build: Build): Plugin {
  return {
    name: 'licenses',
    config: () => ({ build: { license: { fileName: FILE } } }),
    generateBundle: {
      order: 'post',
      handler(_options, bundle): void {
        const file = bundle[FILE];
        if (file.type !== 'asset') return;
        for (const [name, path] of noticeFiles(build)) {
          file.source += `\n## ${name} (part of phaser)\n\n${noticeIn(path)}\n`;
        }
      },
    },
  };
}

function noticeFiles({ folder, matter }: Build): [name: string, path: string][] {
  const emitter = createRequire(join(folder!, 'package.json')).resolve(
    'eventemitter3/package.json',
  );
  const copied = Object.entries({ ...INSIDE_PHASER, ...(matter && MATTER) });
  return [
    ['eventemitter3', join(dirname(emitter), 'LICENSE')],
    ...copied.map(([name, path]): [string, string] => [name, join(folder!, path)]),
  ];
}

/** A source file's licence comment. */
function noticeIn(path: string): string {
  const text = readFileSync(path, 'utf8');
  const comment = text.match(/\/\*.*?\*\//gs)?.find((block) => block.includes('Copyright (c)'));
  return (comment?.slice(2, -2).replace(/^ ?\* ?/gm, '') ?? text).trim();
}
