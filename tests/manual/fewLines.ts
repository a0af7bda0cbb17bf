// Makes a whole file of an example that is only a few lines.
import { parseSync } from 'vite';
import type { Example } from './example.ts';
import { linesOf, toLines, toText, type Line } from './lines.ts';

/** The line that imports each name which a few lines may use. */
export type Imports = Map<string, string>;

export const LIBRARIES: Imports = new Map([
  ['Phaser', "import Phaser from 'phaser';"],
  ['v', "import * as v from 'valibot';"],
  ['expect', "import { expect } from 'vitest';"],
  ['test', "import { test } from 'vitest';"],
]);

/** What comes before and after the lines, for each place that is not a class. */
const PLACES: Record<string, [string, string]> = {
  createGame: [
    "import * as config from '../config';\ncreateGame({ ...{ ...config, scenes: { Game: GameScene } },",
    '});',
  ],
  ACTIONS: ['({', '}) satisfies ActionConfig;'],
  playtest: ['declare const run: Playtest;\nasync () => {', '};'],
};

export function importsOf(source: string, specifier: string): Imports {
  const { staticExports } = parseSync('module.ts', source).module;
  return new Map(
    staticExports
      .flatMap(({ entries }) => entries)
      .filter(({ exportName }) => exportName.kind === 'Name')
      .map(({ exportName: { name }, isType }) => [
        name!,
        `import { ${isType ? 'type ' : ''}${name} } from '${specifier}';`,
      ]),
  );
}

export function wrap(example: Example, imports: Imports): Line[] {
  const [before, after] = surroundingsOf(example.place!);
  const lines = linesOf(example);
  const hasHead = /^(import|declare) /.test(example.code);
  const head = lines.splice(0, hasHead ? lines.findIndex(({ text }) => text === '') : 0);
  const all = [...head, ...toLines(before), ...lines, ...toLines(after)];

  const declarations = toText(head).match(/^import [^;]*?from|^declare \w+ \w+/gm) ?? [];
  const declared = wordsIn(declarations.join(' '));
  const needed = [...wordsIn(toText(all))].filter(
    (name) => imports.has(name) && !declared.has(name),
  );
  return [...needed.map((name) => ({ text: imports.get(name)! })), ...all];
}

const wordsIn = (text: string): Set<string> => new Set(text.match(/\w+/g));

function surroundingsOf({ word, name }: NonNullable<Example['place']>): [string, string] {
  const subclass = `abstract class Example extends ${name} {`;
  if (word === 'extends') return [subclass, '}'];
  return PLACES[name] ?? [`${subclass} async example() {`, '} }'];
}
