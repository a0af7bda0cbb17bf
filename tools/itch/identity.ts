// Every clone starts with the demo's GAME_ID, and all games on itch.io share one storage.
import { randomBytes } from 'node:crypto';
import type { Config } from '../../src/systems/services/settings/index.ts';

const DEMO = {
  id: 'tickstart-squares-journey',
  title: "Square's Journey",
  level: /^assets\/levels\/.*(first-steps|slow-down|return-to-sender|heavy-lifting|all-together)/,
};

/** What to tell the owner of a clone that has become another game, and still has the demo's id. */
export function borrowedId({ GAME_ID, TITLE }: Config, paths: string[]): string[] {
  const isDemo = TITLE === DEMO.title && paths.some((path) => DEMO.level.test(path));
  if (GAME_ID !== DEMO.id || isDemo) return [];
  const words = TITLE.toLowerCase().match(/[a-z\d]+/g) ?? ['game'];
  return [
    "GAME_ID is still the demo's, so this game would share its players' saves with every other clone.",
    'In src/config.ts, put these two lines in its place:',
    `  export const GAME_ID = '${[...words, randomBytes(4).toString('hex')].join('-')}';`,
    `  export const FORMER_GAME_ID = '${DEMO.id}';`,
    'The second carries over the saves, progress files and replays that were made until now.',
  ];
}
