// Each test file runs in a process of its own. Vite's process converts the assets once for them all.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import type { Plugin } from 'vite';
import { Catalog } from '../assets/catalog.ts';
import type { FileCache } from '../assets/files.ts';
import { hashLevels, type LevelHashes } from '../assets/levels.ts';
import { inspectSound, SOUND } from '../assets/sounds.ts';
import { ASSETS_MODULE } from '../project.ts';
import { runsInNode } from './node.ts';

export interface Collected {
  /** Every file that ships, by its address. */
  files: Map<string, Uint8Array>;
  levels: LevelHashes;
  /** How long each sound lasts, by its address. */
  seconds: Map<string, number>;
}

/** Serves a module that names a file with the assets in it, or else their fault. Its reader deletes the file. */
export function playtestAssets(cache: FileCache): Plugin {
  const lengths = new WeakMap<Uint8Array, number>();

  async function collect({ files }: Catalog): Promise<Collected> {
    const seconds = new Map<string, number>();
    for (const [address, bytes] of files) {
      if (!SOUND.test(address)) continue;
      if (!lengths.has(bytes)) lengths.set(bytes, (await inspectSound(bytes)).seconds);
      seconds.set(address, lengths.get(bytes)!);
    }
    return { files, levels: hashLevels(files), seconds };
  }

  return {
    name: 'playtest-assets',
    apply: 'serve',
    applyToEnvironment: runsInNode,
    resolveId: {
      filter: { id: new RegExp(`^${ASSETS_MODULE}`) },
      order: 'pre',
      // This marks it as no file. Vitest would take it for a path, which on Windows needs a drive.
      handler: (id) => `\0${id}`,
    },
    load: {
      filter: { id: new RegExp(`^\0${ASSETS_MODULE}`) },
      async handler() {
        const catalog = await Catalog.scan(this.environment.config.root, cache);
        if (!catalog.fault) await catalog.convert();
        if (catalog.fault) return `export const fault = ${JSON.stringify(catalog.fault)};`;
        const file = join(tmpdir(), `tickstart-assets-${randomUUID()}`);
        writeFileSync(file, serialize(await collect(catalog)), { flag: 'wx', mode: 0o600 });
        return `export const file = ${JSON.stringify(file)};`;
      },
    },
  };
}
