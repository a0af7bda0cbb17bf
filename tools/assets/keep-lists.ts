// A keep list lies beside a font, and names more characters that the release must not cut from it.
import { stemOf } from './names.ts';

/** Windows hides the first ".txt", so people add a second. */
export const KEEP_LIST = /(\.(woff2?|ttf|otf))?\.keep(\.txt)+$/i;

const RANGE = /U\+([\da-f]{1,6})(?:-(?:U\+)?([\da-f]{1,6}))?/gi;
const LAST_CHARACTER = 0x10ffff;

/** Takes two addresses. One list serves every format of its font. */
export const isListFor = (list: string, font: string): boolean =>
  KEEP_LIST.test(list) && list.replace(KEEP_LIST, '').toLowerCase() === stemOf(font).toLowerCase();

/** Every character of the ranges in a text, such as U+3040-30FF. */
export function inRanges(text: string): string {
  let all = '';
  for (const [, first, last = first] of text.matchAll(RANGE)) {
    const end = Math.min(parseInt(last, 16), LAST_CHARACTER);
    for (let point = parseInt(first, 16); point <= end; point++) all += String.fromCodePoint(point);
  }
  return all;
}
