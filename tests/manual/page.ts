import { readFileSync } from 'node:fs';
import Slugger from 'github-slugger';
import MarkdownIt from 'markdown-it';

/** A fenced block. `words` are those after the opening fence, and `line` is that fence's. */
export interface Block {
  words: string[];
  code: string;
  line: number;
}

export interface Page {
  path: string;
  blocks: Block[];
  links: { to: string; line: number }[];
  /** As GitHub makes them. */
  anchors: Set<string>;
}

/** Something that is wrong with a page. */
export interface Fault {
  path: string;
  line: number;
  message: string;
}

const markdown = new MarkdownIt({ html: true });

export function readPage(path: string): Page {
  const page: Page = { path, blocks: [], links: [], anchors: new Set() };
  const slugger = new Slugger();
  const tokens = markdown.parse(readFileSync(path, 'utf8'), {});
  let line = 1;

  const readHtml = (html: string): void => {
    for (const [, name, value] of html.matchAll(/\s(id|href|src)="([^"]*)"/g)) {
      if (name === 'id') page.anchors.add(value);
      else page.links.push({ to: value, line });
    }
  };

  tokens.forEach(({ type, map, info, content, children }, n) => {
    if (map) line = map[0] + 1; // a table's cell has only its row's
    if (type === 'fence' || type === 'code_block') {
      page.blocks.push({ words: info.match(/\S+/g) ?? [], code: content, line });
    }
    if (type === 'html_block') readHtml(content);
    if (tokens[n - 1]?.type === 'heading_open') {
      const words = children!.filter((it) => it.type === 'text' || it.type === 'code_inline');
      page.anchors.add(slugger.slug(words.map((it) => it.content).join('')));
    }
    for (const child of children ?? []) {
      const to = child.attrGet('href') ?? child.attrGet('src');
      if (to !== null) page.links.push({ to, line });
      if (child.type === 'html_inline') readHtml(child.content);
      if (child.type.endsWith('break')) line++;
    }
  });
  return page;
}
