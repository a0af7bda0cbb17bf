import type { Block } from './page.ts';

/** A line of a game's file. `from` is the line of the page that gave it, if one did. */
export interface Line {
  text: string;
  from?: number;
}

export const toLines = (text: string): Line[] => text.split('\n').map((line) => ({ text: line }));
export const toText = (lines: Line[]): string => lines.map(({ text }) => text).join('\n');

export const linesOf = ({ code, line }: Pick<Block, 'code' | 'line'>): Line[] =>
  toLines(code.trimEnd()).map(({ text }, n) => ({ text, from: line + 1 + n }));

/** Applies a diff, whose parts are set apart by lines of `@@`. Each must fit in exactly one place. */
export function patch(file: Line[], diff: Line[]): Line[] {
  const end = diff.findIndex(({ text }) => text.startsWith('@@'));
  if (end >= 0) return patch(patch(file, diff.slice(0, end)), diff.slice(end + 1));

  const without = (sign: string): Line[] =>
    diff
      .filter(({ text }) => text[0] !== sign)
      .map(({ text, from }) => ({ text: text.slice(1), from }));
  const before = without('+');
  const places = [...file.keys()].filter((at) =>
    before.every(({ text }, n) => file[at + n]?.text === text),
  );
  if (places.length !== 1)
    throw new Error(`The diff must fit in one place, and fits in ${places.length}.`);
  return file.toSpliced(places[0], before.length, ...without('-'));
}
