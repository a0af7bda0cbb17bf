// Lays out a game as a reader has it once they have followed a page.
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { Catalog } from '../../tools/assets/catalog.ts';
import { writeKeys } from '../../tools/assets/keys.ts';
import { plain } from '../../tools/new-game/files.js';
import { gameFiles } from '../../tools/new-game/game.js';
import { writeAll } from '../../tools/new-game/write.js';
import type { Example } from './example.ts';
import { importsOf, LIBRARIES, wrap, type Imports } from './fewLines.ts';
import { linesOf, patch, toLines, toText, type Line } from './lines.ts';
import type { Fault } from './page.ts';

/** An example, with the path of its page. */
export type Shown = Example & { path: string };

/** A file that a page has given or changed, and the last example that did so. */
export interface Written {
  example: Shown;
  lines: Line[];
}

const PACKAGE: Imports = new Map([
  ...importsOf(readFileSync('tools/headless/index.ts', 'utf8'), 'tickstart/test'),
  ...importsOf(readFileSync('src/systems/index.ts', 'utf8'), 'tickstart'),
]);

/** Only an asset's name matters to the compiler, so any file of the same kind stands in for it. */
const STAND_INS: Record<string, string> = {
  '.png': 'templates/blank/public/assets/levels/tiles.png',
  '.svg': 'templates/blank/public/assets/images/player.svg',
  '.aseprite': 'templates/adventure/public/assets/images/hero.aseprite',
  '.mp3': 'templates/adventure/public/assets/audio/music/cave.mp3',
  '.tmx': 'templates/blank/public/assets/levels/1-start.tmx',
  '.woff2': 'node_modules/@fontsource/rubik/files/rubik-latin-600-normal.woff2',
};

/** Writes the game to `folder`, and returns what the examples wrote, by path. They share one template. */
export async function layOut(
  folder: string,
  examples: Shown[],
  faults: Fault[],
): Promise<Map<string, Written>> {
  const { template } = examples[0];
  const files = gameFiles({
    folder: 'game',
    template,
    packed: ['vendor/none.tgz', Buffer.alloc(0)],
  });
  const written = new Map<string, Written>();
  const write = (path: string, example: Shown, lines: Line[]): void => {
    written.set(path, { example, lines });
    files.set(path, `${toText(lines)}\n`);
  };

  function follow(example: Shown): void {
    for (const asset of example.assets) {
      const standIn = STAND_INS[extname(asset)];
      if (!standIn)
        throw new Error(`After "with", a file must end in ${Object.keys(STAND_INS).join(', ')}.`);
      files.set(`public/assets/${asset}`, readFileSync(standIn));
    }
    const { file, language } = example;
    if (!file) return;
    if (language === 'diff') {
      if (!files.has(file)) throw new Error(`The game has no ${file}.`);
      const old = written.get(file)?.lines ?? toLines(plain(files.get(file)!));
      write(file, example, patch(old, linesOf(example)));
    } else {
      if (written.has(file))
        throw new Error(`The page has given ${file} already. Change it with a diff.`);
      write(file, example, linesOf(example));
    }
  }

  for (const example of examples) {
    try {
      follow(example);
    } catch (error) {
      faults.push({ ...example, message: (error as Error).message });
    }
  }

  const own = [...files].filter(([path]) => /^(src|tests)\/.*\.ts$/.test(path));
  const exported = own.flatMap(([path, text]) => [...importsOf(String(text), `../../${path}`)]);
  const imports = new Map([...exported, ...PACKAGE, ...LIBRARIES]);
  examples.forEach((example, n) => {
    if (example.language !== 'ts' || example.file) return;
    write(
      `src/examples/${n}.ts`,
      example,
      example.place ? wrap(example, imports) : linesOf(example),
    );
  });

  writeAll(folder, files);
  const catalog = await Catalog.scan(folder);
  writeKeys(folder, catalog);
  if (catalog.fault) {
    const culprit = [...written].find(([path]) => catalog.fault!.includes(path))?.[1].example;
    faults.push({ ...(culprit ?? examples[0]), message: catalog.fault });
  }
  return new Map([...written].map(([path, it]) => [join(folder, path), it]));
}
