import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readPage, type Fault, type Page } from './page.ts';

/** A game's own pages reach the manual through this. */
const INSTALLED = 'node_modules/tickstart/';

/** Each link that leads to no file, or to no anchor in it. Links to the web are not followed. */
export function checkLinks(pages: Page[]): Fault[] {
  const read = new Map(pages.map((page) => [page.path, page]));
  const anchorsOf = (path: string): Set<string> => {
    if (!read.has(path)) read.set(path, readPage(path));
    return read.get(path)!.anchors;
  };

  function faultOf(from: string, to: string): string | undefined {
    if (/^[a-z]+:/.test(to)) return;
    const [file, anchor] = decodeURI(to).split('#');
    const isInstalled = from.startsWith('templates/') && file.startsWith(INSTALLED);
    const path = isInstalled
      ? file.slice(INSTALLED.length)
      : file
        ? join(dirname(from), file)
        : from;
    // Windows and macOS would overlook a capital that GitHub does not.
    if (!existsSync(path) || !readdirSync(dirname(path)).includes(basename(path)))
      return `There is no ${path}.`;
    if (anchor === undefined) return;
    if (!path.endsWith('.md') || !anchorsOf(path).has(anchor)) return `${path} has no #${anchor}.`;
  }

  return pages.flatMap(({ path, links }) =>
    links.flatMap(({ to, line }) => {
      const message = faultOf(path, to);
      return message ? { path, line, message } : [];
    }),
  );
}
