// node tools/package/compile.js FOLDER, from the package's root. Writes there what belongs in lib/:
// each module as JavaScript under its own path, with declarations and maps that lead to the source.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { runnerImport } from 'vite';
import { readFiles, remove } from '../new-game/files.js';
import { nameBuiltFiles } from './imports.js';

/** What a game can import. Declarations are made for these, and for all that those name in turn. */
const ENTRIES = ['src/systems/index.ts', 'src/systems/rubik.ts', 'tools/headless/index.ts'];

const [, , outDir] = process.argv;
const source = readFiles('.', ['src/systems', 'tools']);
remove(source, ['tools/package/']);
const modules = [...source.keys()].filter((path) => /(?<!\.d)\.[jt]s$/.test(path));

const base = ts.readConfigFile('tools/tsconfig.base.json', ts.sys.readFile).config.compilerOptions;
const options = {
  ...ts.convertCompilerOptionsFromJson(base, '.').options,
  types: ['node'],
  noEmit: false,
  noCheck: true, // `npm run types` does that
  rootDir: resolve(),
  outDir: resolve('lib'),
  newLine: ts.NewLineKind.LineFeed,
  stripInternal: true,
};
const host = ts.createCompilerHost(options);
host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeInfo; // Phaser's types are mostly comments

emit(
  modules.filter((path) => path.endsWith('.ts')),
  { sourceMap: true, noLib: true, noResolve: true },
);
emit(ENTRIES, { declaration: true, declarationMap: true, emitDeclarationOnly: true });
for (const [path, content] of source) if (!/\.[jt]s$/.test(path)) write(path, content);

/** @type {{ module: typeof import('./bundle.ts') }} */
const { module: bundler } = await runnerImport(resolve('tools/package/bundle.ts'));
for (const [path, content] of await bundler.bundleForNode()) write(path, content);

/**
 * Emits these modules, and each that their output imports.
 * @type {(paths: string[], more: ts.CompilerOptions) => void}
 */
function emit(paths, more) {
  const wanted = new Set(paths.map((path) => resolve(path)));
  const program = ts.createProgram(
    modules.map((path) => resolve(path)),
    { ...options, ...more },
    host,
  );
  const rename = nameBuiltFiles(options, (path) => wanted.add(resolve(path)));
  const transformers = { after: [rename], afterDeclarations: [rename] };
  for (const path of wanted) {
    const { diagnostics } = program.emit(
      program.getSourceFile(path),
      (file, text) => write(relative('lib', file), text),
      undefined,
      false,
      transformers,
    );
    if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, host));
  }
}

/** @type {(path: string, content: Uint8Array | string) => void} */
function write(path, content) {
  mkdirSync(dirname(join(outDir, path)), { recursive: true });
  writeFileSync(join(outDir, path), content);
}
