import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { SourceFile } from 'typescript';
import { KEYS_FILE } from '../../tools/assets/keys.ts';
import { buildPackage } from '../../tools/package/build.js';
import { ts } from '../../tools/typescript.ts';
import { toExample } from './example.ts';
import { layOut, type Shown } from './game.ts';
import type { Fault, Page } from './page.ts';

/** Compiles the pages' examples as a game's own code, against the built package. */
export async function checkExamples(pages: Page[]): Promise<Fault[]> {
  const faults: Fault[] = [];
  const games = sortIntoGames(pages, faults);
  if (games.length === 0) return faults;
  buildPackage();

  const base = ts.readConfigFile('tools/tsconfig.base.json', ts.sys.readFile).config;
  const { options } = ts.convertCompilerOptionsFromJson(base.compilerOptions, '.');
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  // Parsing Phaser's types takes most of the time, so all the games share the result.
  const parsed = new Map<string, SourceFile | undefined>();
  const parse = host.getSourceFile;
  host.getSourceFile = (path, ...rest) =>
    parsed.get(path) ?? parsed.set(path, parse(path, ...rest)).get(path);

  // Under release/, a game finds the root's packages.
  mkdirSync('release', { recursive: true });
  const scratch = mkdtempSync(resolve('release/manual-'));
  try {
    for (const [n, examples] of games.entries()) {
      const folder = join(scratch, String(n));
      const written = [...(await layOut(folder, examples, faults))].filter(([path]) =>
        path.endsWith('.ts'),
      );
      const program = ts.createProgram(
        [join(folder, KEYS_FILE), ...written.map(([path]) => path)],
        options,
        host,
      );

      for (const [path, { example, lines }] of written) {
        const file = program.getSourceFile(path)!;
        const syntax = program.getSyntacticDiagnostics(file);
        for (const { start = 0, messageText } of syntax.length > 0
          ? syntax.slice(0, 1)
          : program.getSemanticDiagnostics(file)) {
          const { from } = lines[file.getLineAndCharacterOfPosition(start).line] ?? {};
          const where = !from && example.file ? `In ${relative(folder, path)}: ` : '';
          const message = where + ts.flattenDiagnosticMessageText(messageText, '\n');
          faults.push({ path: example.path, line: from ?? example.line, message });
        }
      }
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
  return faults;
}

/** Pages share a template's game. A page that adds or changes a file gets a game of its own. */
function sortIntoGames(pages: Page[], faults: Fault[]): Shown[][] {
  const games = new Map<string, Shown[]>();
  for (const { path, blocks } of pages) {
    const examples = blocks.flatMap((block) => {
      try {
        return { ...toExample(block, /^templates\/(?!common)(\w+)\//.exec(path)?.[1]), path };
      } catch (error) {
        faults.push({ path, line: block.line, message: (error as Error).message });
        return [];
      }
    });
    const changes = examples.filter(({ file, assets }) => file || assets.length > 0);
    for (const example of examples.filter((it) => it.language === 'ts' || changes.includes(it))) {
      const isChanged = changes.some(({ template }) => template === example.template);
      const key = `${example.template} ${isChanged ? path : ''}`;
      games.set(key, [...(games.get(key) ?? []), example]);
    }
  }
  return [...games.values()];
}
