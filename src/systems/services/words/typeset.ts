// Phaser breaks lines only at spaces, writes from left to right, and spaces letters by UTF-16 units.
import Phaser from 'phaser';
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

/** Has one Text wrap, run and space its letters as their script does. */
export function typeset(text: Text): Text {
  const { prototype } = Phaser.GameObjects.Text;
  const { style } = text;
  const { syncFont } = style;
  /** Spacing that the canvas adds, in Phaser's place. */
  let spacing = 0;

  // Not `style.rtl`, which ignores alignment and resolution. A canvas forgets all this as it grows.
  style.syncFont = (canvas, context) => {
    syncFont.call(style, canvas, context);
    context.letterSpacing = `${spacing}px`;
    context.direction = style.rtl || readsRightToLeft(text.text) ? 'rtl' : 'ltr';
    context.textAlign = style.rtl ? 'right' : 'left';
  };
  // `this` may be a sharper copy: see display/text.ts.
  text.updateText = function () {
    const { letterSpacing } = text;
    spacing = JOINED.test(text.text) ? letterSpacing : 0;
    text.letterSpacing -= spacing;
    prototype.updateText.call(this);
    text.letterSpacing = letterSpacing;
    return this;
  };
  text.basicWordWrap = (all, context, width) => {
    if (!SPACELESS.test(all)) return prototype.basicWordWrap.call(text, all, context, width);
    const fits = (line: string): boolean =>
      context.measureText(line).width + line.length * text.letterSpacing <= width;
    return all.replace(/.+/g, (paragraph) => wrap(paragraph, fits));
  };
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
