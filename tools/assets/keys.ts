import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../output.ts';
import { ours } from '../project.ts';
import type { Catalog } from './catalog.ts';
import type { LevelHashes } from './levels.ts';
import { KINDS, type Kind } from './finder.ts';
import { USES_ALL, type Uses } from './uses.ts';

export const KEYS_FILE = 'src/keys.d.ts';
/** The module that lists no assets, and the one that is served in its place. */
export const MANIFEST_SOURCE = 'src/systems/services/assets/manifest.ts';
export const MANIFEST = '\0tickstart:manifest';

/** Writes what the compiler should know of the game, if that has changed. */
export function writeKeys(root: string, catalog: Catalog): void {
  const union = (kind: Kind): string =>
    catalog.keys
      .filter((entry) => entry.kind === kind)
      .map(({ key }) => JSON.stringify(key))
      .join(' | ') || 'never';

  const text = `// Written by Tickstart from what is in public/assets. Edits are lost.
/// <reference types="vite/client" />
import type { ActionName, Actions, Controls, MenuAction, Mixer, Replayer } from 'tickstart';

declare global {
  interface GameTypes {
    entry: typeof import('./main');
${KINDS.map((kind) => `    ${kind}: ${union(kind)};`).join('\n')}
  }
  namespace Phaser {
    interface Scene {
      actions: Actions<ActionName | MenuAction>;
      audio: Mixer;
      controls: Controls;
      replay: Replayer;
    }
  }
}
`;
  const file = join(root, KEYS_FILE);
  if (existsSync(file) && readFileSync(file, 'utf8') === text) return;
  writeWhole(file, text);
}

/** The module that takes the place of src/systems/services/assets/manifest.ts. */
export function manifestOf(
  { pack, animations, levels, renames }: Catalog,
  hasSheets = false,
  { hashes, shapes }: LevelHashes = { hashes: [], shapes: [] },
  uses: Uses = USES_ALL,
): string {
  const levelNames = levels.map(({ name }) => name);
  const levelAliases = levels.flatMap(({ name, keys }) => keys.slice(1).map((key) => [key, name]));
  const sheets = JSON.stringify(ours('src/systems/services/assets/sheets.ts'));
  return [
    ...Object.entries({ pack, animations, levelNames, levelAliases, renames, ...uses }).map(
      ([name, value]) => `export const ${name} = ${JSON.stringify(value)};`,
    ),
    `export const levelHashes = new Map(${JSON.stringify(hashes)});`,
    `export const levelShapes = new Map(${JSON.stringify(shapes)});`,
    hasSheets
      ? `export { cutFromSheets } from ${sheets};`
      : 'export const cutFromSheets = undefined;',
  ].join('\n');
}
