// What the build makes of an .ink file. The build reads this file too.

/** A value that a story and the game can share. */
export type Flag = boolean | number | string;

export interface CompiledStory {
  /** Names it in a save. */
  name: string;
  file: string;
  ink: Record<string, unknown>;
  /** Where a conversation may start: '' for the top, 'knot' and 'knot.stitch'. */
  starts: string[];
  /** The name of every VAR and LIST. */
  variables: string[];
  /** What each VAR starts as, unless that is a list or a divert. */
  firstValues: Record<string, Flag>;
  /** For each variable that an included file declares, the address of that file. */
  declaredIn: Record<string, string>;
  functions: string[];
  /**
   * For the path of each thing whose visits count, a name that edits around it leave alone.
   * The mark of a knot or a stitch is its path: 'smith', or 'smith.sword'. The mark of a choice, a
   * label or a sequence is the path that it lies in, a space and a hash: 'smith.sword l1Xi-0vF'.
   * At the top of a story that path is empty. The hash does not depend on the path.
   */
  marks: Record<string, string>;
  /** For each mark that has a hash, what 0.3.0's saves call it. */
  formerMarks: Record<string, string>;
  /** The lines that hold values, as in 'You have {{coins}} coins.' */
  templates: string[];
}

/** In the cache of JSON, where data may have the same name. */
export const STORY_PREFIX = 'story:';

/** Whether a value is a boolean, a number or text. */
export const isFlag = (value: unknown): value is Flag =>
  /^(boolean|number|string)$/.test(typeof value);

/** Up to three words, and a colon. French puts a space before the colon, which may be of any kind. */
const SPOKEN = /^((?:[^\s:：,，、。]+\s){0,2}[^\s:：,，、。]*)\s?(?::\s|:$|：)(.*)/s;

/**
 * 'Old man: Hello.' has a speaker. A line that starts with a colon has none. Nor has 'It reads:',
 * unless it has tags, for then the speaker may only be pulling a face.
 */
export function splitSpeaker(line: string, hasTags = false): { speaker: string; text: string } {
  const [, speaker = '', text = line] = SPOKEN.exec(line) ?? [];
  if (!text && !hasTags) return { speaker: '', text: line };
  return { speaker: speaker.trim(), text: text.trim() };
}

/** A choice has no speaker. It loses only a colon at its start, which the line that repeats it may need. */
export const wordsOfChoice = (choice: string): string => choice.replace(/^:\s/, '').trim();
