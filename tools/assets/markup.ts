// Atlases and bitmap fonts that come as XML, or as BMFont's text.
import { DOMParser } from '@xmldom/xmldom';
import type { Export } from './atlas.ts';
import { splitNumber } from './frames.ts';
import type { Size } from './images.ts';
import { decodeByMark } from './text.ts';

/** An element, or a line of text. Neither format needs its nesting. */
export interface Entry {
  tag: string;
  fields: Record<string, string>;
}

/** The entries of an atlas or a bitmap font. Any other file has none. */
export function readMarkup(bytes: Uint8Array): Entry[] {
  const text = decodeByMark(bytes).trim();
  if (text.startsWith('BMF\x03')) throw new Error('is a binary BMFont. Export it as XML or text.');
  if (/^info\s+\w+=/.test(text)) return text.split(/[\r\n]+/).map(readLine);
  if (!/<TextureAtlas[\s>]|<common\s[^>]*lineHeight/.test(text)) return [];
  try {
    // Font tools leave letter="<" and letter=""" unescaped.
    const source = text.replace(/\sletter="(.|[^"]*)"/g, '');
    const document = new DOMParser({ onError() {} }).parseFromString(source, 'text/xml');
    return [...document.getElementsByTagName('*')].map(({ tagName, attributes }) => ({
      tag: tagName,
      fields: Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    }));
  } catch (error) {
    throw new Error(`is cut short or is not XML (${(error as Error).message}). Export it again.`);
  }
}

function readLine(line: string): Entry {
  const pairs = [...line.matchAll(/(\w+)=(?:"([^"]*)"|(\S*))/g)];
  const fields = pairs.map(([, name, quoted, bare]) => [name, quoted ?? bare]);
  return { tag: line.trim().split(/\s/)[0], fields: Object.fromEntries(fields) };
}

export const fieldsOf = (entries: Entry[], tag: string): Entry['fields'][] =>
  entries.filter((entry) => entry.tag === tag).map(({ fields }) => fields);

/** Starling's format, which is also Sparrow's and Kenney's, as TexturePacker would write it. */
export function toExport(entries: Entry[], image: string): Export {
  // A pivot is written on an animation's first frame, and holds for those that follow.
  const pivots = new Map<string, Entry['fields']>();
  const frames = fieldsOf(entries, 'SubTexture').map((fields) => {
    const { prefix } = splitNumber(fields.name?.replace(/\.[a-z]+$/i, '') ?? '');
    if (fields.pivotX || fields.pivotY) pivots.set(prefix, fields);
    const pivot = pivots.get(prefix);
    const number = (name: string): number => Number(fields[name]);
    const rotated = fields.rotated === 'true';
    const [w, h] = (rotated ? ['height', 'width'] : ['width', 'height']).map(number);
    const sourceSize = { w: number('frameWidth') || w, h: number('frameHeight') || h };
    return {
      filename: fields.name,
      frame: { x: number('x'), y: number('y'), w, h },
      rotated,
      trimmed: 'frameWidth' in fields,
      sourceSize,
      spriteSourceSize: { x: -number('frameX') || 0, y: -number('frameY') || 0, w, h },
      pivot: pivot && {
        x: (Number(pivot.pivotX) || 0) / sourceSize.w,
        y: (Number(pivot.pivotY) || 0) / sourceSize.h,
      },
    };
  });
  return { frames, meta: { image } };
}

/** A bitmap font as the XML that Phaser reads. */
export function toFontXml(entries: Entry[], image: Size): string {
  const chars = fieldsOf(entries, 'char');
  const [[info], [common]] = [fieldsOf(entries, 'info'), fieldsOf(entries, 'common')];
  if (chars.some(({ page }) => Number(page) > 0)) {
    throw new Error('has several pages, and Phaser draws from one. Export it on a larger texture.');
  }
  if (common?.packed === '1' && chars.some(({ chnl }) => chnl !== '15')) {
    throw new Error(
      'packs its characters in colour channels, which Phaser draws all at once. Export it with "Pack chars in multiple channels" off.',
    );
  }
  const write = (tag: string, fields: Entry['fields'] | undefined, names: string): string => {
    const attributes = names.split(' ').map((name) => {
      const value = parseInt(fields?.[name] ?? '');
      if (Number.isNaN(value)) throw new Error(`has a ${tag} with no ${name}. Export it again.`);
      return `${name}="${value}"`;
    });
    return `<${tag} ${attributes.join(' ')}/>`;
  };
  const outside = chars.find(({ x, y }) => Number(x) > image.width || Number(y) > image.height);
  if (outside)
    throw new Error(`puts character ${outside.id} outside its image. Export both again.`);
  if (chars.length === 0) throw new Error('has no characters. Export it again.');

  const unicode = (id: string): string => toUnicode(id, info);
  const ids = new Set(chars.map(({ id }) => id));
  return [
    '<font>',
    // BMFont writes a size below zero for "match char height", which Phaser would draw mirrored.
    write('info', { size: `${Math.abs(Number(info?.size)) || common?.lineHeight}` }, 'size'),
    write('common', common, 'lineHeight'),
    ...chars.map((char) =>
      write(
        'char',
        { ...char, id: unicode(char.id) },
        'id x y width height xoffset yoffset xadvance',
      ),
    ),
    ...fieldsOf(entries, 'kerning')
      .filter(({ second }) => ids.has(second)) // Phaser throws on any other
      .map(({ first, second, amount }) =>
        write(
          'kerning',
          { first: unicode(first), second: unicode(second), amount },
          'first second amount',
        ),
      ),
    '</font>',
  ].join('\n');
}

/** BMFont's names for Windows' code pages. */
const CODE_PAGES: Record<string, number> = {
  THAI: 874,
  EASTEUROPE: 1250,
  RUSSIAN: 1251,
  ANSI: 1252,
  GREEK: 1253,
  TURKISH: 1254,
  HEBREW: 1255,
  ARABIC: 1256,
  BALTIC: 1257,
  VIETNAMESE: 1258,
};
const OTHER_CODE_PAGES = /^(OEM|MAC|SHIFTJIS|HANGUL|JOHAB|GB2312|CHINESEBIG5)$/;

/** Other tools write unicode=0 over ids that are Unicode, so only a named code page counts. */
function toUnicode(id: string, { unicode, charset }: Entry['fields'] = {}): string {
  if (unicode !== '0' || !(Number(id) > 127)) return id;
  if (OTHER_CODE_PAGES.test(charset)) {
    throw new Error(`numbers its characters by the code page ${charset}. Export it as Unicode.`);
  }
  if (!CODE_PAGES[charset] || Number(id) > 255) return id;
  const decoder = new TextDecoder(`windows-${CODE_PAGES[charset]}`);
  // Without `stream`, some versions of Node read 1252 as Latin-1.
  return `${decoder.decode(Uint8Array.of(Number(id)), { stream: true }).codePointAt(0)}`;
}
