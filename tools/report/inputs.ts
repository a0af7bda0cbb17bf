import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import type { Problem } from './findings.ts';
import { FOLDER } from './folder.ts';

export interface Inputs {
  files: { path: string; name: string }[];
  problems: Problem[];
}

/** Each file that these paths name, and each in their folders at any depth, once. */
export function listInputs(paths: string[], typedIn: string): Inputs {
  const inputs: Inputs = { files: [], problems: [] };
  const seen = new Set<string>();

  function add(path: string): void {
    const name = relative(typedIn, path).replaceAll(sep, '/') || '.';
    try {
      const real = realpathSync(path);
      if (seen.has(real)) return;
      seen.add(real);
      const stats = statSync(real);
      if (stats.isFile()) inputs.files.push({ path, name });
      else if (stats.isDirectory()) contentsOf(path).forEach(add);
      else throw new Error('It is neither a file nor a folder.');
    } catch (error) {
      inputs.problems.push({ source: name, why: explain(error as NodeJS.ErrnoException, name) });
    }
  }

  for (const path of paths) add(resolve(typedIn, path));
  return inputs;
}

/** Leaves out what nobody has sent: hidden files, packages, and the last report. */
function contentsOf(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => join(folder, name))
    .filter((path) => relative(path, FOLDER) !== '');
}

function explain({ code, message }: NodeJS.ErrnoException, name: string): string {
  if (code !== 'ENOENT') return message;
  // The shells of Windows pass a * on as it is.
  return `There is no such file.${name.includes('*') ? ' Name the folder, with no *.' : ''}`;
}
