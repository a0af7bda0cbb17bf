// What the build makes of an .ink file. The build reads this file too.

export interface CompiledStory {
  /** Names it in a save. */
  name: string;
  file: string;
  ink: Record<string, unknown>;
  /** Where a conversation may start: '' for the top, 'knot' and 'knot.stitch'. */
  starts: string[];
  variables: string[];
  functions: string[];
  /** For the path of each thing whose visits count, a name that edits around it leave alone. */
  marks: Record<string, string>;
  /** The lines that hold values, as in 'You have {{coins}} coins.' */
  templates: string[];
}

/** In the cache of JSON, where data may have the same name. */
export const STORY_PREFIX = 'story:';

/** Up to three words, and a colon. */
const SPOKEN = /^((?:[^\s:：,，、。]+ ){0,2}[^\s:：,，、。]*) ?(?:: |：)(.+)/;

/** 'Old man: Hello.' has a speaker. A line that starts with a colon has none. */
export function splitSpeaker(line: string): { speaker: string; text: string } {
  const [, speaker = '', text = line] = SPOKEN.exec(line) ?? [];
  return { speaker: speaker.trim(), text: text.trim() };
}
