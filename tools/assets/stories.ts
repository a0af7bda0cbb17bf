// Compiles each .ink file of public/assets.
import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { isFlag, STORY_PREFIX } from '../../src/systems/kit/dialogue/forTools.ts';
import type { CompiledStory } from '../../src/systems/kit/dialogue/index.ts';
import type { Catalog } from './catalog.ts';
import { urlOf } from './files.ts';
import { clash, giveKeys, pathKey, stemOf } from './names.ts';
import { firstNameOfKnot } from './released.ts';
import { storyAsJson } from './story-json.ts';
import { formerMarksOf, outline, type MarkWords } from './story-outline.ts';

export const INK = /\.ink$/i;
const PLACED = /^(ERROR|WARNING|TODO): (?:'(.*?)' )?(?:line (\d+): )?(.*)/s;

interface Compiled {
  /** What it was made from: itself, and all that it includes. */
  sources: Map<string, Uint8Array | undefined>;
  problems: { isError: boolean; address: string; message: string }[];
  story?: Omit<CompiledStory, 'name' | 'file' | 'formerMarks'> & { markWords: MarkWords };
  texts: string[];
}

/** Compiling is slow, so the dev server does it only when it has read new bytes. */
const compiled = new WeakMap<Uint8Array, Compiled>();

/** Puts each story in the place of its source, and gives it and its knots their keys. */
export async function addStories(catalog: Catalog): Promise<void> {
  const { files } = catalog;
  const sources = [...files].filter(([it]) => it.startsWith('assets/') && INK.test(it));
  const all = [];
  for (const [address, bytes] of sources) {
    let made = compiled.get(bytes);
    if (!made || [...made.sources].some(([source, old]) => files.get(source) !== old)) {
      compiled.set(bytes, (made = await compile(address, files)));
    }
    const stem = stemOf(address).replace(/^assets\/stories\//i, 'assets/');
    all.push({ ...made, address, stem, keys: [] as string[] });
  }
  for (const { sources } of all) for (const source of sources.keys()) files.delete(source);
  // A file that another includes is a part of that story, however its name ends.
  const stories = all.filter(
    (one, _, others) =>
      !others.some((it) => it.sources.has(one.address) && !one.sources.has(it.address)),
  );

  giveKeys(stories);
  for (const one of stories) {
    const { address, keys, story } = one;
    for (const problem of one.problems) {
      catalog[problem.isError ? 'blame' : 'warn'](problem.address, problem.message);
    }
    if (keys.length === 0) catalog.blame(address, clash(one, stories));
    if (!story || keys.length === 0) continue;

    const shipped = `${address}.story.json`;
    const name = pathKey(one.stem);
    const { markWords, ...parts } = story;
    const formerMarks = formerMarksOf(markWords, (place) =>
      firstNameOfKnot(catalog.renames, name, place),
    );
    const named: CompiledStory = { name, file: `public/${address}`, ...parts, formerMarks };
    catalog.stories.push(named);
    files.set(shipped, Buffer.from(JSON.stringify(named)));
    catalog.pack.push({
      type: 'json',
      keys: keys.map((key) => STORY_PREFIX + key),
      url: urlOf(shipped),
    });
    catalog.storyTexts.push(...one.texts);
    for (const start of story.starts) {
      for (const key of keys) {
        catalog.keys.push({ kind: 'Story', key: start ? `${key}/${start}` : key });
      }
    }
  }
}

async function compile(address: string, files: Map<string, Uint8Array>): Promise<Compiled> {
  const { Compiler, CompilerOptions } = await import('inkjs/full');
  const made: Compiled = { sources: new Map(), problems: [], texts: [] };
  const resolve = (name: string): string =>
    posix.join(posix.dirname(address), name.replaceAll('\\', '/')).normalize();
  const read = (source: string): string => {
    const bytes = made.sources.set(source, files.get(source)).get(source);
    if (!bytes) throw new Error(`there is no public/${source}.`);
    if (!isUtf8(bytes)) throw new Error(`public/${source} is not UTF-8 text. Save it as UTF-8.`);
    return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  };
  const note = (report: string): void => {
    const [, kind = 'ERROR', file, line, message = report] = PLACED.exec(report) ?? [];
    if (kind === 'TODO' || message.startsWith('Apparent loose end')) return; // it ends the conversation
    made.problems.push({
      isError: kind === 'ERROR',
      address: file ? resolve(file) : address,
      message: `${line ? `line ${line}` : 'does not compile'}: ${message}`,
    });
  };

  const handler = { ResolveInkFilename: resolve, LoadInkFileContents: read };
  // All visits are counted, so that a later version of the story can ask about them.
  const options = new CompilerOptions(posix.basename(address), [], true, note, handler);
  const compiler = new Compiler(read(address), options);
  let story;
  try {
    story = compiler.Compile();
  } catch (error) {
    note((error as Error).message); // after any report that has a line
  }
  if (!story || made.problems.some(({ isError }) => isError)) return made;

  const variables = [];
  const firstValues: CompiledStory['firstValues'] = {};
  const declaredIn: CompiledStory['declaredIn'] = {};
  for (const [name, declaration] of compiler.parsedStory.variableDeclarations) {
    if (!declaration.isGlobalDeclaration) continue;
    variables.push(name);
    const value = story.variablesState.$(name);
    if (isFlag(value)) firstValues[name] = value;
    const file = resolve(declaration.debugMetadata!.fileName!);
    if (file !== address) declaredIn[name] = file;
  }
  const { texts, ...parts } = outline(compiler.parsedStory);
  const ink = storyAsJson(story);
  return { ...made, texts, story: { ink, variables, firstValues, declaredIn, ...parts } };
}
