import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { expectTested } from '../../src/systems/engine/patches/forTools.ts';

export interface Build {
  matter: boolean;
  /** The package, if it is installed under another name. */
  phaser?: string;
  /** Where it was found. */
  folder?: string;
  /** The build that was picked there. */
  file?: string;
}

/** Makes 'phaser' mean one of Phaser's published builds: the same in a release, the dev server and tests. */
export function phaser(build: Build): Plugin {
  return {
    name: 'phaser',
    config({ root = '' }, { command }) {
      // Asked of Node, because each package manager lays node_modules out in its own way.
      const from = [resolve(root), dirname(fileURLToPath(import.meta.url))];
      const manifest = createRequire(import.meta.url).resolve(
        `${build.phaser ?? 'phaser'}/package.json`,
        { paths: from },
      );
      const { version } = JSON.parse(readFileSync(manifest, 'utf8'));
      expectTested(version);
      build.folder = normalizePath(dirname(manifest));
      build.file = `${build.folder}/dist/phaser${build.matter ? '' : '-arcade-physics'}.js`;
      return {
        resolve: { alias: [{ find: /^phaser$/, replacement: build.file }] },
        // A release then has only the code for its own Phaser: see engine/patches/engine.ts.
        define:
          command === 'build' ? { 'import.meta.env.IS_PHASER_3': version.startsWith('3.') } : {},
      };
    },
  };
}
