import type Phaser from 'phaser';
import { pack } from '../assets';
import { gameOptions } from '../settings';
import { closestTo, isLanguageCode } from './codes';
import { t, words, type Language } from './t';

/** Each file in public/assets/languages, as its language's code and its key among the data. */
const files = new Map(
  pack.flatMap(({ url, keys }) => {
    const code = /^assets\/languages\/(.+)\.json$/.exec(`${url}`)?.[1];
    return code && isLanguageCode(code) ? [[code, keys[0]] as const] : [];
  }),
);

/** Every language that the game can be played in. The first is the one that it is written in. */
export const languages = (): string[] => [...new Set([gameOptions.language, ...files.keys()])];

/** Takes the chosen language or, with none, the browser's favourite among those that the game has. */
export function useLanguage(game: Phaser.Game, chosen?: string | null): void {
  const wishes = [chosen ?? [], navigator.languages].flat(2);
  const [code = gameOptions.language] = wishes.flatMap((wish) => closestTo(wish, languages()));
  const hasOwnTitle = !['', t(gameOptions.TITLE)].includes(document.title);
  words.code = document.documentElement.lang = code;
  words.entries = entriesOf(game, code);
  if (!hasOwnTitle) document.title = t(gameOptions.TITLE);
}

/** All that any language may show, for a font to fetch the alphabets of. */
export function allTranslations(game: Phaser.Game): string {
  return JSON.stringify(languages().map((code) => entriesOf(game, code)));
}

const entriesOf = (game: Phaser.Game, code: string): Language =>
  game.cache.json.get(files.get(code) ?? '') ?? {};
