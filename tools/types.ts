// npm run types: writes the asset keys, checks every file in public/, and runs the game's own tsc.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { parseSync } from 'vite';
import { Catalog } from './assets/catalog.ts';
import { writeKeys } from './assets/keys.ts';
import { ENTRY } from './project.ts';

const catalog = await Catalog.scan(process.cwd());
writeKeys(process.cwd(), catalog);
if (!catalog.fault) await catalog.convert(); // Vite would report a bad map under its own stack
if (catalog.fault) {
  console.error(catalog.fault);
  process.exit(1);
}

if (lacksDefaultExport(`.${ENTRY}`)) {
  console.warn(
    'Scene keys and actions are unchecked until src/main.ts has `export default createGame(…)`.',
  );
}

const tsc = createRequire(resolve('package.json')).resolve('typescript/bin/tsc');
process.exit(spawnSync(process.execPath, [tsc, '--noEmit'], { stdio: 'inherit' }).status ?? 1);

function lacksDefaultExport(path: string): boolean {
  if (!existsSync(path)) return false;
  const { staticExports } = parseSync(path, readFileSync(path, 'utf8')).module;
  const names = staticExports.flatMap(({ entries }) => entries.map(({ exportName }) => exportName));
  return !names.some(({ kind, name }) => kind === 'Default' || name === 'default');
}
