// Walks ink's own syntax tree, for what the game and its translators need to know of a story.
import { createHash } from 'node:crypto';
import type { Compiler } from 'inkjs/compiler/Compiler';
import { splitSpeaker, wordsOfChoice } from '../../src/systems/kit/dialogue/forTools.ts';
import type { CompiledStory } from '../../src/systems/kit/dialogue/index.ts';

type Parsed = Compiler['parsedStory'];

/** The fields that are read, each of which only some kinds of node have. */
interface Node {
  typeName: string;
  content: Node[];
  containerForCounting: { path: object } | null;
  name?: string | null;
  text?: string;
  args?: unknown[] | null;
  outputWhenComplete?: boolean;
  isStart?: boolean;
  isDone?: boolean;
  isElse?: boolean;
  isInline?: boolean;
  branches?: Node[];
  sequenceElements?: Node[];
  sequenceType?: number;
  startContent?: Node;
  choiceOnlyContent?: Node;
  innerContent?: Node;
}

type Outline = Pick<CompiledStory, 'starts' | 'functions' | 'marks' | 'templates'>;

/** For each mark that has a hash, the knot or stitch that it is in, and what the hash is of. */
export type MarkWords = Record<string, { place: string; words: string }>;

/** A line with more ways to read than this is translated in pieces. */
const MOST_WAYS = 16;
const ONCE_ONLY = 8;

/** `texts` has each speaker, and each way that a line or a choice can read. */
export function outline(story: Parsed): Outline & { texts: string[]; markWords: MarkWords } {
  const starts = new Set<string>();
  const marks: Record<string, string> = {};
  const markWords: MarkWords = {};
  const repeats = new Map<string, number>();
  const texts = new Set<string>();
  let place = '';
  let isInTag = false;
  let lineHasTags = false;
  /** Tags and expressions, each with its place. They have no lines, but may hold sequences. */
  const passedOver: [Node, string][] = [];

  /** Takes the ways that the line may read so far, and returns those after the node. */
  function walk(node: Node | undefined, ways: string[]): string[] {
    if (!node) return ways;
    if (ways.length > MOST_WAYS) ways = end(ways);
    const { typeName, content } = node;
    if (typeName === 'Tag') isInTag = node.isStart!;
    lineHasTags ||= isInTag;
    const isExpression = node.outputWhenComplete !== undefined;
    if (isInTag || isExpression) passedOver.push([node, place]);
    if (isInTag) return ways;
    if (!place && canStartStory(node)) starts.add('');
    if (node.outputWhenComplete) return ways.map((way) => withValue(way, node));
    if (isExpression) return ways;

    switch (typeName) {
      case 'Text':
        return node.text === '\n' ? end(ways) : ways.map((way) => way + node.text);
      case 'Divert':
        return end(ways);
      case 'Conditional': {
        const branches = node.branches!;
        const taken = branches.flatMap((it) => walk(it, it.isInline ? ways : end(ways)));
        return [...new Set(branches.at(-1)!.isElse ? taken : [...taken, ...ways])];
      }
      case 'Sequence': {
        mark(node, textOf(node.sequenceElements![0]));
        const taken = node.sequenceElements!.flatMap((it) => walk(it, ways));
        return [...new Set(node.sequenceType! & ONCE_ONLY ? [...taken, ...ways] : taken)];
      }
      case 'Choice': {
        mark(node, node.name ?? textOf(node.startContent) + textOf(node.choiceOnlyContent));
        const start = walk(node.startContent, end(ways));
        for (const way of walk(node.choiceOnlyContent, start)) addText(wordsOfChoice(tidy(way)));
        lineHasTags = false;
        return end(walk(node.innerContent, start));
      }
      case 'Gather':
        if (node.name) mark(node, node.name);
        return end(ways);
      case 'Knot':
      case 'Stitch':
      case 'Function': {
        const outer = place;
        place = `${node.containerForCounting!.path}`;
        marks[place] = place;
        if (typeName !== 'Function' && !node.args?.length) starts.add(place);
        end(content.reduce((ways, child) => walk(child, ways), end(ways)));
        place = outer;
        return [''];
      }
      default:
        return content.reduce((ways, child) => walk(child, ways), ways);
    }
  }

  function end(ways: string[]): string[] {
    for (const way of ways) {
      const { speaker, text } = splitSpeaker(tidy(way), lineHasTags);
      [speaker, text].forEach(addText);
    }
    if (ways.some(tidy)) lineHasTags = false;
    return [''];
  }

  function addText(text: string): void {
    if (hasWords(text)) texts.add(text);
  }

  /**
   * By its knot and its words, so that it is the same thing when lines are added around it. A mark
   * is the path of the knot or stitch, a space, and a hash of the words: 'smith.sword l1Xi-0vF'.
   */
  function mark({ containerForCounting }: Node, words: string): void {
    const path = `${containerForCounting!.path}`;
    if (path in marks) return;
    const name = `${place} ${words.trim()}`;
    const nth = repeats.set(name, (repeats.get(name) ?? 0) + 1).get(name);
    marks[path] = `${place} ${hash(`${words.trim()} ${nth}`)}`;
    markWords[marks[path]] = { place, words: `${words.trim()} ${nth}` };
  }

  function markSequences(node: Node): void {
    if (node.typeName === 'Sequence') mark(node, textOf(node.sequenceElements![0]));
    node.content.forEach(markSequences);
  }

  end(walk(story as unknown as Node, ['']));
  // These come last, so that a sequence in a line keeps its number among those with the same words.
  for (const [node, itsPlace] of passedOver) {
    place = itsPlace;
    markSequences(node);
  }
  return {
    starts: [...starts],
    functions: [...story.externals.keys()],
    marks,
    markWords,
    templates: [...texts].filter((text) => text.includes('{{')),
    texts: [...texts],
  };
}

/** What 0.3.0's saves call each mark. They go by `firstNameOf` its knot or stitch, if that has been renamed since. */
export function formerMarksOf(
  markWords: MarkWords,
  firstNameOf: (place: string) => string,
): CompiledStory['formerMarks'] {
  const entries = Object.entries(markWords).map(([mark, { place, words }]) => [
    mark,
    hash(`${firstNameOf(place)} ${words}`),
  ]);
  return Object.fromEntries(entries);
}

/** Whether this, at the top of a story, may say or offer something. */
function canStartStory({ typeName, text, isDone, outputWhenComplete }: Node): boolean {
  if (typeName === 'Text') return Boolean(text!.trim());
  if (typeName === 'Divert') return !isDone;
  return Boolean(outputWhenComplete) || typeName === 'FunctionCall' || typeName === 'Choice';
}

const hash = (text: string): string =>
  createHash('sha1').update(text).digest('base64url').slice(0, 8);

const tidy = (way: string): string => way.replace(/[ \t]+/g, ' ').trim();

const hasWords = (text: string): boolean => /\p{L}/u.test(text.replace(/{{\w+}}/g, ''));

const textOf = (node?: Node): string =>
  node ? (node.text ?? node.content.map(textOf).join('')) : '';

/** `{coins}` is {{coins}}, `{price(sword)}` is {{price}}, and `{a + b}` is {{value}}. */
function withValue(way: string, { name }: Node): string {
  const stem = name && /^\w+$/.test(name) ? name : 'value';
  let free = stem;
  for (let n = 2; way.includes(`{{${free}}}`); n++) free = stem + n;
  return `${way}{{${free}}}`;
}
