// Where stories keep their flags and their memory. A journey uses this file, so it needs no ink.
import type Phaser from 'phaser';
import { STORY_PREFIX, type CompiledStory } from './format';

/** As much of a journey as a story needs. */
export interface Keeper {
  data?: object;
  flags: Record<string, unknown>;
  /** Each story's memory, by its name. An entry that belongs to no one story starts with a slash. */
  stories: Record<string, string>;
}

/** The entry that lists the flags which still hold the first value that a story gave them. */
const UNCHANGED = '/unchanged';

/** Every story of the game, once for each of its keys. */
export function storiesOf({ cache }: Phaser.Scene): [key: string, story: CompiledStory][] {
  const held = cache.json.getKeys().filter((key) => key.startsWith(STORY_PREFIX));
  return held.map((key) => [key.slice(STORY_PREFIX.length), cache.json.get(key)]);
}

/**
 * Makes a flag of each VAR that has no other home. Until something changes such a flag, it follows
 * the story's declaration, so an edited first value reaches saved games too.
 */
export function giveFirstValues(keeper: Keeper, story: CompiledStory, otherHome = {}): void {
  const { data = {}, flags, stories } = keeper;
  const unchanged: Keeper['flags'] = JSON.parse(stories[UNCHANGED] ?? '{}');
  for (const name of story.variables) {
    if (name in data || name in otherHome) continue;
    if (flags[name] === unchanged[name]) delete flags[name];
    delete unchanged[name];
    if (flags[name] === undefined && Object.hasOwn(story.firstValues, name)) {
      flags[name] = unchanged[name] = story.firstValues[name];
    }
  }
  if (Object.keys(unchanged).length > 0) stories[UNCHANGED] = JSON.stringify(unchanged);
  else delete stories[UNCHANGED];
}
