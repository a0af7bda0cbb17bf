import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { writeWhole } from '../output.ts';

const { cache: loaded } = createRequire(import.meta.url);

/** Like `require`, in a third of the time: what V8 has compiled is kept in Vite's cache. */
export function loadPhaser(file: string, cacheDir: string): unknown {
  return (loaded[file] ??= run(file, cacheDir)).exports;
}

function run(filename: string, cacheDir: string): NodeJS.Module {
  const version = `${filename} ${statSync(filename).mtimeMs} ${process.version}`;
  const kept = join(cacheDir, 'phaser', createHash('sha256').update(version).digest('hex'));
  const cachedData = existsSync(kept) ? readFileSync(kept) : undefined;
  const source = `(function (module, exports) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });

  const module = { exports: {}, loaded: true } as NodeJS.Module;
  script.runInThisContext()(module, module.exports);
  if (!cachedData || script.cachedDataRejected) writeWhole(kept, script.createCachedData());

  // Using an object as a prototype has V8 give it a fixed shape, which is quicker to read from.
  for (const part of [module.exports, module.exports.Math])
    for (const _ in Object.create(part)) void _;
  return module;
}
