// Cuts a release's large fonts down to the characters that the game has.
import { posix } from 'node:path';
import type { Rolldown } from 'vite';
import { isLanguageCode, languageName } from '../../src/systems/services/words/forTools.ts';
import { openFont } from './font-file.ts';
import { findBan, LICENCE_ENTRIES } from './font-licence.ts';
import { inRanges, isListFor, KEEP_LIST } from './keep-lists.ts';
import { stemOf } from './names.ts';
import { FONT } from './read.ts';

type File = Rolldown.OutputBundle[string];

const LARGE_BYTES = 200_000;
const TEXT = /\.(js|html|css|json|txt|csv|tsv|xml|ya?ml)$/i;
const LICENCE_FILE = /(\b|_)(OFL|UFL|licen[cs]e|copying)(\b|_)/i;
/** Latin letters and punctuation, for what numbers, dates and the names of keys may hold. */
const ALWAYS = 'U+20-17F U+2010-203A';
/** What browsers draw in these scripts though no text has it: parts of vowels, and joined forms. */
const ADDED_IN_LAYOUT: [script: RegExp, ranges: string][] = [
  [/\p{Mark}/u, 'U+25CC'], // the dotted circle, which carries a mark that has no letter
  [/\p{Script=Arabic}/u, 'U+FB50-FDFF U+FE70-FEFF'],
  [/\p{Script=Hebrew}/u, 'U+FB1D-FB4F'],
  [/\p{Script=Khmer}/u, 'U+17C1'],
  [/\p{Script=Lao}/u, 'U+EB2 U+ECD'],
  [/\p{Script=Thai}/u, 'U+E32 U+E4D U+F700-F71A U+F884-F89E'],
];
/** A Latin word, or a stretch of any other writing. */
const WORD = /[A-Za-z]+\p{M}*|\P{ASCII}+/gu;

/** Returns a warning for each large font that has to ship whole. */
export async function cutFonts(bundle: Rolldown.OutputBundle): Promise<string[]> {
  const files = Object.values(bundle);
  const fonts = files
    .filter((file) => file.type === 'asset')
    // One that a style sheet imports has an origin, and a name that must fit its content.
    .filter(({ fileName, originalFileNames }) => FONT.test(fileName) && !originalFileNames[0])
    .filter(
      ({ fileName, source }) => fileName.startsWith('assets/') && source.length > LARGE_BYTES,
    );
  if (fonts.length === 0) return [];

  const texts = files.filter(({ fileName }) => TEXT.test(fileName) && !KEEP_LIST.test(fileName));
  const used = wordsIn([...texts.map(textOf), ...languageNames(Object.keys(bundle))].join());
  const warnings = [];
  for (const font of fonts) {
    const address = font.fileName;
    const textsOf = (belongs: (file: string, font: string) => boolean): string[] =>
      files.filter(({ fileName }) => belongs(fileName, address)).map(textOf);
    const list = textsOf(isListFor).join();
    const words = [...used, ...wordsIn(list)];
    const kept = charactersOf(words) + inRanges(`${ALWAYS} ${list}`);
    const { bytes, obstacle } = await cut(Buffer.from(font.source), {
      kept,
      words,
      licences: textsOf(isLicenceFor),
    }).catch((error) => {
      throw new Error(`public/${address} cannot be cut down (${error.message}). Save it again.`);
    });
    font.source = bytes;
    if (obstacle) {
      warnings.push(
        `public/${address} ships whole, at ${Math.round(bytes.length / 1000)} KB, because ${obstacle}. ` +
          `If that is as you want it, write U+0-10FFFF in ${posix.basename(stemOf(address))}.keep.txt beside it.`,
      );
    }
  }
  return warnings;
}

/** Gives back the same bytes if there is nothing to cut, or an obstacle to cutting. */
async function cut(
  bytes: Buffer,
  { kept, words, licences }: { kept: string; words: string[]; licences: string[] },
): Promise<{ bytes: Buffer; obstacle?: string }> {
  const whole = await openFont(bytes);
  const wanted = new Set(kept);
  const own = Array.from(whole.collectUnicodes(), (point) => String.fromCodePoint(point));
  // A range of surrogates spells other characters, so those cannot be asked for.
  if (own.length > 0 && own.every((it) => wanted.has(it) || /\p{Surrogate}/u.test(it))) {
    return { bytes };
  }
  const ban = findBan(whole, licences);
  if (ban) return { bytes, obstacle: ban };

  const { default: subsetFont } = await import('subset-font');
  const { findLoss } = await import('./font-loss.ts');
  const smaller = await subsetFont(bytes, kept, { preserveNameIds: LICENCE_ENTRIES });
  const samples = [...words, ...own.filter((character) => wanted.has(character))];
  const loss = findLoss(whole, await openFont(smaller), samples);
  return loss ? { bytes, obstacle: loss } : { bytes: smaller };
}

/** A font's download has its licence beside it, or in a folder above. */
const isLicenceFor = (file: string, font: string): boolean =>
  LICENCE_FILE.test(posix.basename(file)) &&
  !FONT.test(file) &&
  font.startsWith(`${posix.dirname(file)}/`);

const textOf = (file: File): string =>
  file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();

/** As Settings shows them. */
const languageNames = (addresses: string[]): string[] =>
  addresses
    .flatMap((address) => /^assets\/languages\/(.+)\.json$/.exec(address)?.[1] ?? [])
    .filter(isLanguageCode)
    .map(languageName);

/** Each once. Scripts and JSON may hold their characters as escapes. */
function wordsIn(text: string): string[] {
  const plain = text.replace(
    /\\u(?:([\da-f]{4})|{(10[\da-f]{4}|[\da-f]{1,5})})/gi,
    (_, unit, point) => String.fromCodePoint(parseInt(unit ?? point, 16)),
  );
  return [...new Set(plain.match(WORD))];
}

/** In both cases, and with accents both joined to their letters and apart, as browsers may draw them. */
function charactersOf(words: string[]): string {
  const text = words.join(' ');
  const once = [...new Set(text + text.normalize('NFC'))].join(' ');
  const cased = once + once.toUpperCase() + once.toLowerCase();
  // Korean is drawn in whole syllables, and its parts would bring hundreds of glyphs along.
  const parts = cased.replace(/\p{Script=Hangul}/gu, '').normalize('NFD');
  const added = ADDED_IN_LAYOUT.filter(([script]) => script.test(once)).map(([, ranges]) => ranges);
  return cased + parts + inRanges(added.join());
}
