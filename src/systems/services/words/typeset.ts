// Phaser breaks lines only at spaces, writes from left to right, and spaces letters by UTF-16 units.
import type Phaser from 'phaser';
import { useScript } from '../../engine/patches';
import { isRightToLeft } from './codes';
import { words } from './t';

type Text = Phaser.GameObjects.Text;

/** Thai, Lao, Tibetan, Burmese, Khmer, Chinese and Japanese put no spaces between words. */
const SPACELESS = /[\u0e00-\u109f\u1780-\u17ff\u2e80-\u9fff\uff00-\uffef]/;
const BEGINS_NO_LINE = /^[\s\p{Pe}\p{Pf}\p{Po}\p{Lm}ぁぃぅぇぉっゃゅょァィゥェォッャュョ]/u;
const ENDS_NO_LINE = /[\p{Ps}\p{Pi}]$/u;
/** Hebrew, Arabic and their neighbours. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
/** Letters that fall apart when drawn unit by unit: those, accents and emoji. */
const JOINED = /[\u0590-\u08ff\p{M}\u{10000}-\u{10ffff}]/u;

/**
 * Has a Text of your own wrap Chinese, Japanese and Thai, run Hebrew and Arabic from right to left,
 * and keep emoji whole under letter spacing. `addText` does this already.
 */
export function typeset(text: Text): Text {
  useScript(text, {
    readsRightToLeft,
    isJoined: (all) => JOINED.test(all),
    breakLines: (all, fits) =>
      SPACELESS.test(all) ? all.replace(/.+/g, (paragraph) => wrap(paragraph, fits)) : undefined,
  });
  return text;
}

/** Text that is left untranslated keeps its own direction. */
function readsRightToLeft(text: string): boolean {
  if (!RIGHT_TO_LEFT.test(text)) return false;
  return isRightToLeft(words.code) || RIGHT_TO_LEFT.test(`${/\p{L}/u.exec(text)}`);
}

function wrap(paragraph: string, fits: (line: string) => boolean): string {
  const lines = [''];
  for (const piece of unbreakablePieces(paragraph)) {
    const line = lines.pop()!;
    if (!line || fits((line + piece).trimEnd())) lines.push(line + piece);
    else lines.push(line.trimEnd(), piece);
  }
  return lines.join('\n');
}

function unbreakablePieces(paragraph: string): string[] {
  // Firefox before 125 has no Segmenter, and breaks between letters.
  const segments = Intl.Segmenter
    ? Array.from(
        new Intl.Segmenter(words.code, { granularity: 'word' }).segment(paragraph),
        ({ segment }) => segment,
      )
    : [...paragraph];
  const pieces = [''];
  for (const segment of segments) {
    const piece = pieces.pop()!;
    const isGap = piece.endsWith(' ') || SPACELESS.test(piece.slice(-1) + segment[0]);
    const mayBreak = isGap && !ENDS_NO_LINE.test(piece) && !BEGINS_NO_LINE.test(segment);
    pieces.push(...(mayBreak ? [piece, segment] : [piece + segment]));
  }
  return pieces;
}
