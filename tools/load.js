// An installed copy runs its build, in lib/. A clone runs its source.
import { existsSync } from 'node:fs';

/** tsx.js is never packed. */
export const IS_CLONE = existsSync(new URL('tsx.js', import.meta.url));

/** @type {(path: string) => Promise<any>} By its path in tools/, with no extension. */
export async function importTool(path) {
  if (!IS_CLONE) return import(/* @vite-ignore */ `../lib/tools/${path}.js`);
  await import('./tsx.js');
  return import(/* @vite-ignore */ `./${path}.ts`);
}
