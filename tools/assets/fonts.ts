// Cuts a release's large fonts down to the characters that the game has.
import type { Rolldown } from 'vite';
import { isLanguageCode, languageName } from '../../src/systems/services/words/forTools.ts';
import { stemOf } from './names.ts';
import { FONT } from './read.ts';

const LARGE_BYTES = 200_000;
const TEXT = /\.(js|html|css|json|txt|csv|tsv|xml|ya?ml)$/i;
/** Latin letters and punctuation, for what numbers, dates and the names of keys may hold. */
const ALWAYS = 'U+20-17F U+2010-203A';
const RANGE = /U\+([\da-f]{1,6})(?:-(?:U\+)?([\da-f]{1,6}))?/gi;
const LAST_CHARACTER = 0x10ffff;
/** The entries that hold a font's licence. */
const LICENCE = [13, 14];

export async function cutFonts(bundle: Rolldown.OutputBundle): Promise<void> {
  const files = Object.values(bundle);
  const fonts = files
    .filter((file) => file.type === 'asset')
    // One that a style sheet imports has an origin, and a name that must fit its content.
    .filter(({ fileName, originalFileNames }) => FONT.test(fileName) && !originalFileNames[0])
    .filter(
      ({ fileName, source }) => fileName.startsWith('assets/') && source.length > LARGE_BYTES,
    );
  if (fonts.length === 0) return;

  const { default: subsetFont } = await import('subset-font');
  const texts = files.filter(({ fileName }) => TEXT.test(fileName) && !isKeepList(fileName));
  const used = charactersIn([...texts.map(textOf), ...languageNames(Object.keys(bundle))].join());
  for (const font of fonts) {
    const list = bundle[`${stemOf(font.fileName)}.keep.txt`];
    const more = list ? textOf(list) : '';
    const kept = used + more + inRanges(`${ALWAYS} ${more}`);
    const options = { preserveNameIds: LICENCE };
    font.source = await subsetFont(Buffer.from(font.source), kept, options).catch((error) => {
      throw new Error(
        `public/${font.fileName} cannot be cut down (${error.message}). Save it again.`,
      );
    });
  }
}

const isKeepList = (name: string): boolean => name.endsWith('.keep.txt');

const textOf = (file: Rolldown.OutputBundle[string]): string =>
  file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();

/** As Settings shows them. */
const languageNames = (addresses: string[]): string[] =>
  addresses
    .flatMap((address) => /^assets\/languages\/(.+)\.json$/.exec(address)?.[1] ?? [])
    .filter(isLanguageCode)
    .map(languageName);

/** Each once, in both cases. Scripts and JSON may hold them as escapes. */
function charactersIn(text: string): string {
  const plain = text.replace(
    /\\u(?:([\da-f]{4})|{(10[\da-f]{4}|[\da-f]{1,5})})/gi,
    (_, unit, point) => String.fromCodePoint(parseInt(unit ?? point, 16)),
  );
  const once = [...new Set(plain)].join('');
  return once + once.toUpperCase() + once.toLowerCase();
}

function inRanges(text: string): string {
  let all = '';
  for (const [, first, last = first] of text.matchAll(RANGE)) {
    const end = Math.min(parseInt(last, 16), LAST_CHARACTER);
    for (let point = parseInt(first, 16); point <= end; point++) all += String.fromCodePoint(point);
  }
  return all;
}
