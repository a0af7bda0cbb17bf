import { readFileSync } from 'node:fs';
import Phaser, * as named from 'phaser';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { phaser } from '../../../tools/vite/phaser.ts';
import { isPhaser3 } from '../../version';

const installedAs = isPhaser3 ? 'phaser' : 'phaser4';

/** Every name that can be reached from Phaser, with its kind, and its value if that is plain. */
function listParts(root) {
  const [parts, seen] = [[], new Set()];
  const queue = [['Phaser', root]];
  for (const [path, owner] of queue) {
    for (const name of Object.getOwnPropertyNames(owner).sort()) {
      if (typeof owner === 'function' && /^(name|length|arguments|caller)$/.test(name)) continue;
      if (name === '_nowStartTime') continue; // when Matter was loaded
      const { value, get } = Object.getOwnPropertyDescriptor(owner, name);
      const isBranch = Object(value) === value;
      parts.push(`${path}.${name}: ${get ? 'getter' : isBranch ? typeof value : value}`);
      if (isBranch && !seen.has(value) && seen.add(value)) queue.push([`${path}.${name}`, value]);
    }
  }
  return parts;
}

test.each([false, true])(
  "with matter %s, a release's Phaser has every part of the published one",
  async (matter) => {
    const entry = {
      name: 'entry',
      resolveId: (id) => (id === 'entry' ? id : null),
      load: (id) => (id === 'entry' ? "import Phaser from 'phaser'; window.built = Phaser;" : null),
    };
    const { output } = await build({
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      plugins: [phaser({ matter, phaser: installedAs }), entry],
      build: { write: false, modulePreload: false, rolldownOptions: { input: 'entry' } },
    });
    new Function(`'use strict'; ${output[0].code}`)();
    const module = {};
    const file = `node_modules/${installedAs}/dist/phaser${matter ? '' : '-arcade-physics'}.js`;
    new Function('module', 'exports', readFileSync(file, 'utf8'))(module, {});

    const [built, published] = [window.built, module.exports].map(
      (root) => new Set(listParts(root)),
    );
    expect(published.size).toBeGreaterThan(10_000);
    const only = (a, b) => [...a].filter((part) => !b.has(part));
    expect({ lacks: only(published, built), adds: only(built, published) }).toEqual({
      lacks: [],
      adds: [],
    });
  },
);

test('in Node, each part of Phaser can be imported by name', () => {
  expect(Object.keys(Phaser).filter((name) => named[name] !== Phaser[name])).toEqual([]);
});
