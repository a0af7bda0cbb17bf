// Walks ink's own syntax tree, for what the game and its translators need to know of a story.
import { createHash } from 'node:crypto';
import type { Compiler } from 'inkjs/compiler/Compiler';
import { splitSpeaker } from '../../src/systems/kit/dialogue/forTools.ts';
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

/** A line with more ways to read than this is translated in pieces. */
const MOST_WAYS = 16;
const ONCE_ONLY = 8;

/** `texts` has each speaker, and each way that a line or a choice can read. */
export function outline(
  story: Parsed,
): Omit<CompiledStory, 'ink' | 'name' | 'file'> & { texts: string[] } {
  const starts = new Set<string>();
  const marks: Record<string, string> = {};
  const repeats = new Map<string, number>();
  const texts = new Set<string>();
  let place = '';
  let isInTag = false;

  /** Takes the ways that the line may read so far, and returns those after the node. */
  function walk(node: Node | undefined, ways: string[]): string[] {
    if (!node) return ways;
    if (ways.length > MOST_WAYS) ways = end(ways);
    const { typeName, content } = node;
    if (typeName === 'Tag') isInTag = node.isStart!;
    if (isInTag) return ways;
    if (node.outputWhenComplete) return ways.map((way) => withValue(way, node));
    if (node.outputWhenComplete === false) return ways;

    switch (typeName) {
      case 'Text':
        if (!place && node.text!.trim()) starts.add('');
        return node.text === '\n' ? end(ways) : ways.map((way) => way + node.text);
      case 'Divert':
        if (!place && !node.isDone) starts.add('');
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
        end(walk(node.choiceOnlyContent, start));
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
      const { speaker, text } = splitSpeaker(way.replace(/[ \t]+/g, ' ').trim());
      for (const part of [speaker, text]) if (hasWords(part)) texts.add(part);
    }
    return [''];
  }

  /** By its knot and its words, so that it is the same thing when lines are added around it. */
  function mark({ containerForCounting }: Node, words: string): void {
    const path = `${containerForCounting!.path}`;
    if (path in marks) return;
    const name = `${place} ${words.trim()}`;
    const nth = repeats.set(name, (repeats.get(name) ?? 0) + 1).get(name);
    marks[path] = createHash('sha1').update(`${name} ${nth}`).digest('base64url').slice(0, 8);
  }

  end(walk(story as unknown as Node, ['']));
  return {
    starts: [...starts],
    variables: [...story.variableDeclarations].flatMap(([name, it]) =>
      it.isGlobalDeclaration ? name : [],
    ),
    functions: [...story.externals.keys()],
    marks,
    templates: [...texts].filter((text) => text.includes('{{')),
    texts: [...texts],
  };
}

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
