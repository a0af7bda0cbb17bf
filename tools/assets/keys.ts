import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Catalog } from './catalog.ts';
import { KINDS, type Kind } from './finder.ts';

export const KEYS_FILE = 'src/systems/assets/keys.ts';

/** Writes the key types and Boot's list of files, if they have changed, and returns the text. */
export function writeKeys(root: string, catalog: Catalog): string {
  const union = (kind: Kind): string =>
    catalog.keys
      .filter((entry) => entry.kind === kind)
      .map(({ key }) => JSON.stringify(key))
      .join(' | ') || 'never';
  const list = (items: unknown[]): string =>
    `[\n${items.map((item) => `  ${JSON.stringify(item)},\n`).join('')}]`;

  const text = `// Written by tools/assets from what is in public/assets. Edits are lost.
import type { PackAnimation, PackFile } from './pack';

${KINDS.map((kind) => `export type ${kind}Key = ${union(kind)};`).join('\n')}

export const levelAliases: [string, string][] = ${list(catalog.levels.flatMap(({ name, keys }) => keys.slice(1).map((key) => [key, name])))};

export const levelNames: readonly string[] = ${list(catalog.levels.map(({ name }) => name))};

export const pack: PackFile[] = ${list(catalog.pack)};

export const animations: PackAnimation[] = ${list(catalog.animations)};
`;
  const file = join(root, KEYS_FILE);
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  return text;
}
