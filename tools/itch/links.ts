import * as css from 'css-tree';
import { parse, type DefaultTreeAdapterTypes as Html } from 'parse5';
import { parseSync, Visitor, type ESTree } from 'vite';

export interface Link {
  url: string;
  /** The page fetches it, or leads the player to it. A script's string may be no address at all. */
  use: 'load' | 'visit' | 'string';
}

/** The addresses in a page, a style sheet or a script. Any other file has none. */
export function linksIn(path: string, bytes: Uint8Array): Link[] {
  const text = (): string => new TextDecoder().decode(bytes);
  if (path.endsWith('.html')) return inHtml(parse(text()));
  if (path.endsWith('.css')) return inCss(text());
  return /\.m?js$/.test(path) ? inScript(text()) : [];
}

function inHtml(node: Html.Node): Link[] {
  if ('value' in node && node.parentNode?.nodeName === 'style') return inCss(node.value);
  if ('value' in node && node.parentNode?.nodeName === 'script') return inScript(node.value);
  const own = ('attrs' in node ? node.attrs : []).flatMap(({ name, value }): Link[] => {
    if (name === 'style') return inCss(value, 'declarationList');
    const use = ['a', 'area'].includes(node.nodeName) ? 'visit' : 'load';
    return ['src', 'href', 'poster'].includes(name) ? [{ url: value.trim(), use }] : [];
  });
  const parent = 'content' in node ? node.content : node;
  return 'childNodes' in parent ? own.concat(parent.childNodes.flatMap(inHtml)) : own;
}

function inCss(text: string, context = 'stylesheet'): Link[] {
  const links: Link[] = [];
  css.walk(css.parse(text, { context, parseCustomProperty: true }), function (node) {
    const rule = this.atrule?.name.toLowerCase();
    const isAddress = node.type === 'Url' || (node.type === 'String' && rule === 'import');
    if (isAddress && rule !== 'namespace') links.push({ url: node.value, use: 'load' });
  });
  return links;
}

function inScript(text: string): Link[] {
  const links: Link[] = [];
  const tails = new Set<ESTree.Node>(); // what is joined to something else is no whole path
  const add = (node: ESTree.Node, url: unknown): void => {
    if (typeof url !== 'string' || tails.has(node)) return;
    if (/^[^\n?#]+\.\w+([?#].*)?$/.test(url)) links.push({ url, use: 'string' });
  };
  new Visitor({
    BinaryExpression: ({ right }) => tails.add(right),
    Literal: (node) => add(node, node.value),
    TemplateLiteral: (node) => add(node, node.quasis.length === 1 && node.quasis[0].value.cooked),
  }).visit(parseSync('script.js', text).program);
  return links;
}
