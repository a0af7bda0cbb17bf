// What the words after an opening fence mean. docs/contributing.md explains them to a writer.
import { templateNames } from '../../tools/new-game/game.js';
import type { Block } from './page.ts';

/** Any other is refused, so that no code escapes the compiler under another name. */
const LANGUAGES = ['ts', 'diff', 'sh', 'json', 'ink', 'xml', 'html', 'css', 'text', 'mermaid'];
const TEMPLATES: string[] = templateNames();

export interface Example extends Block {
  language: string;
  /** The template that it belongs to. With none, it is the demo. */
  template?: string;
  /** The game's file that it is, or that it changes. */
  file?: string;
  /** For a few lines: where they stand, as in `in GameScene` or `extends Entity`. */
  place?: { word: 'in' | 'extends'; name: string };
  /** Files in public/assets that the reader is to supply. */
  assets: string[];
}

export function toExample(block: Block, template?: string): Example {
  const [language, ...words] = block.words;
  if (!LANGUAGES.includes(language))
    throw new Error(`Name the block's language: one of ${LANGUAGES.join(', ')}.`);
  const example: Example = { ...block, language, template, assets: [] };

  for (let word; (word = words.shift());) {
    if (TEMPLATES.includes(word)) example.template = word;
    else if (word === 'with') example.assets = words.splice(0);
    else if ((word === 'in' || word === 'extends') && words[0])
      example.place = { word, name: words.shift()! };
    else if (/^\w[\w/.-]*\.\w+$/.test(word) && !word.includes('..')) example.file = word;
    else throw new Error(`"${word}" is neither a template nor a path. See docs/contributing.md.`);
  }

  const { file, place, code } = example;
  if (language === 'diff' && !file) throw new Error('Name the file that the diff changes.');
  if (place && (file || language !== 'ts'))
    throw new Error(`"${place.word}" is for a few lines of ts, which have no path.`);
  if (language === 'ts' && file && !file.endsWith('.ts'))
    throw new Error('The path must end in .ts.');
  if (/@ts-|\bas any\b|: any\b/.test(code) && /ts|diff/.test(language))
    throw new Error('An example may not silence the compiler.');
  return example;
}
