import { relative, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { readFiles, ROOT } from '../../tools/new-game/files.js';
import { buildPackage } from '../../tools/package/build.js';
import { KINDS } from '../../tools/assets/finder.ts';

const GAME = resolve('a-game.d.ts');
/** As src/keys.d.ts has them, with every name replaced by one that is easy to find. */
const NAMES = `interface GameTypes {
  entry: { default: { names?: {
    scene: 'ofOneGame';
    play: { loop: unknown; ofOneGame: true };
    actions: { ofOneGame: {} };
    save: { ofOneGame: import('valibot').GenericSchema & { default: 0 } };
  } } };
  ${KINDS.map((kind) => `${kind}: 'ofOneGame';`).join('\n')}
}`;

const PLANTED = resolve('planted.ts');
const MISTAKE = `import { save } from 'tickstart'; export const copy = { ...save.data };`;

// The package is built with no game at hand. A type that the compiler infers from a game's names
// would be fixed at "any name", so it has to be written out in the source.
test("no built declaration has a type that was inferred from a game's names", () => {
  buildPackage();
  const sources = [...readFiles(ROOT, ['lib']).keys()]
    .filter((path) => path.endsWith('.d.ts'))
    .map((path) => resolve(relative('lib', path).replace(/\.d\.ts$/, '.ts')));
  const { options } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
  Object.assign(options, {
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
  });
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const added = { [GAME]: NAMES, [PLANTED]: MISTAKE };
  host.readFile = (path) => added[resolve(path)] ?? ts.sys.readFile(path);

  const inferred = [];
  const program = ts.createProgram([...sources, GAME, PLANTED], options, host);
  program.emit(undefined, (path, text) => text.includes('ofOneGame') && inferred.push(path));
  expect(sources.length).toBeGreaterThan(50);
  expect(inferred).toEqual([expect.stringContaining('planted')]);
});
