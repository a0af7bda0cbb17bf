import { DOMParser, type Element } from '@xmldom/xmldom';
import { MAX_DEPTH, tooDeep } from '../document.ts';

type Fields = Record<string, unknown>;

const NUMBER =
  /^(id|x|y|(first)?gid|(tile)?(width|height)|tileid|duration|margin|spacing|rotation|opacity|hexsidelength|pixelsize|(offset|skew|parallax|parallaxorigin)[xy])$/;
const FLAG = /^(visible|infinite|repeat[xy]|wrap|bold|italic|underline|strikeout)$/;
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

// The oldest format has an element for each cell. As CSV it takes a fraction of the memory.
const CELL = /<tile(?:\s+gid=["']([^"'<]*)["'])?\s*(?:\/>|>\s*<\/tile>)/g;

/** Gives a map, tileset or template the shape of Tiled's JSON. Throws if it is not XML. */
export function parseXml(text: string): Fields {
  let problem: Error | undefined;
  const parser = new DOMParser({
    normalizeLineEndings: (source) => source.replace(/\r\n?/g, '\n'),
    onError(_level, message, { locator }) {
      throw (problem ??= Object.assign(new Error(message), { line: locator?.lineNumber }));
    },
  });
  try {
    const source = text.replace(CELL, (_cell, gid = '0') => `${gid},`);
    const root = parser.parseFromString(source, 'text/xml').documentElement!;
    checkDepth(root);
    const template = root.tagName === 'template' && {
      tileset: children(root, 'tileset').map(convert)[0],
      object: children(root, 'object').map(convert)[0],
    };
    return { ...(template || convert(root)), type: root.tagName };
  } catch (error) {
    throw problem ?? error;
  }
}

function checkDepth(element: Element, depth = 0): void {
  if (depth > MAX_DEPTH) throw tooDeep(element.lineNumber);
  for (const child of children(element)) checkDepth(child, depth + 1);
}

function children(element: Element, tag?: string): Element[] {
  return [...element.childNodes].filter(
    (node): node is Element =>
      node.nodeType === node.ELEMENT_NODE && (!tag || node.nodeName === tag),
  );
}

/** Text that is not what it should be stays text, for the schema to report. */
const toNumber = (text: string): unknown => (text.trim() && isFinite(+text) ? +text : text);
const toFlag = (text: string): unknown =>
  /^(0|1|true|false)$/.test(text) ? text === '1' || text === 'true' : text;

function attributes(element: Element): Fields {
  const entries = [...element.attributes].map(({ name, value }) => [
    name,
    NUMBER.test(name) ? toNumber(value) : FLAG.test(name) ? toFlag(value) : value,
  ]);
  return { ...Object.fromEntries(entries), line: element.lineNumber };
}

function convert(element: Element): Fields {
  const fields = attributes(element);
  const append = (list: string, item: Fields): void => {
    ((fields[list] ??= []) as Fields[]).push(item);
  };
  if (element.tagName === 'map' || element.tagName === 'group') fields.layers = [];

  for (const child of children(element)) {
    const tag = child.tagName;
    const own = attributes(child);
    if (element.tagName === 'tile' && tag === 'objectgroup') fields[tag] = convert(child);
    else if (LAYER_TYPES.has(tag))
      append('layers', { ...convert(child), type: LAYER_TYPES.get(tag) });
    else if (['tileset', 'tile', 'object', 'objecttype'].includes(tag))
      append(`${tag}s`, convert(child));
    else if (tag === 'properties') fields[tag] = children(child, 'property').map(property);
    else if (tag === 'property' && 'default' in own) append('properties', property(child));
    else if (tag === 'animation') fields[tag] = children(child, 'frame').map(attributes);
    else if (tag === 'tileoffset') fields[tag] = own;
    else if (['ellipse', 'capsule', 'point'].includes(tag)) fields[tag] = true;
    else if (tag === 'text') fields[tag] = { ...own, text: child.textContent };
    else if (tag === 'image')
      Object.assign(fields, { image: own.source, transparentcolor: own.trans });
    else if (tag === 'polygon' || tag === 'polyline') {
      const pairs = child.getAttribute('points')?.match(/\S+/g) ?? [];
      fields[tag] = pairs.map((pair) => pair.split(',').map(toNumber)).map(([x, y]) => ({ x, y }));
    } else if (tag === 'data') {
      const chunks = children(child, 'chunk').map((it) => ({
        ...attributes(it),
        data: it.textContent,
      }));
      Object.assign(fields, own, chunks.length ? { chunks } : { data: child.textContent });
    }
  }
  return fields;
}

function property(element: Element): Fields {
  const fields = attributes(element);
  const text =
    element.getAttribute('value') ?? element.getAttribute('default') ?? element.textContent ?? '';
  switch (fields.type) {
    case 'int':
    case 'float':
    case 'object':
      return { ...fields, value: toNumber(text) };
    case 'bool':
      return { ...fields, value: toFlag(text) };
    case 'list':
      return { ...fields, value: children(element, 'item').map(property) };
    case 'class': {
      // JSON has no types for the members of a class. XML has, so keep them.
      const members = (convert(element).properties ?? []) as Fields[];
      const value = Object.fromEntries(members.map((member) => [member.name, member.value]));
      return { ...fields, value, members };
    }
    default:
      return { ...fields, value: text };
  }
}
