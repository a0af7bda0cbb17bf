import { posix } from 'node:path';
import { remove, text } from './files.js';

/** A sentence, table row or command that names one of these goes, and a heading takes its section. */
const LEFT_OUT =
  /performance\.md|run bench|test:(browser|e2e)|--project|\.ci\/|new-game|\btests\/(?!playtests|replays)\w/;

/**
 * Leaves the manual with nothing that points to what a game does not have.
 * @type {(files: import('./files.js').Files) => void}
 */
export function trimDocs(files) {
  remove(files, /^docs\/(performance\.md$|(?!.*\.md$))/);
  for (const path of files.keys()) {
    if (!path.startsWith('docs/')) continue;
    const sections = text(files, path)
      .split(/^(?=## )/m)
      .filter((section) => !LEFT_OUT.test(section.split('\n')[0]))
      .map((section) => section.match(/^```.*?^```$|\S.*?(?=\n\n|\n?(?!.))/gms) ?? [])
      .map((blocks) => blocks.map(trimBlock).filter(Boolean))
      .filter((blocks) => blocks.length > 1 || !blocks[0].startsWith('## '));
    const page = sections
      .flat()
      .join('\n\n')
      .replace(/!?\[([^\]]*)\]\(([^):#]+)(#[^)]*)?\)/g, (link, words, to) =>
        files.has(posix.join('docs', to)) ? link : words,
      );
    files.set(path, `${page}\n`);
  }
}

/** @type {(parts: string[]) => string[]} */
const kept = (parts) => parts.filter((part) => !LEFT_OUT.test(part));

/** @type {(block: string) => string} */
function trimBlock(block) {
  if (!LEFT_OUT.test(block)) return block;
  const lines = kept(block.split('\n'));
  if (block.startsWith('```')) return lines.length > 2 ? lines.join('\n') : '';
  if (block.startsWith('|')) return lines.length > 2 ? alignTable(lines) : '';
  return block
    .split(/\n(?=- )/)
    .map((item) => {
      const bullet = item.startsWith('- ') ? '- ' : '';
      const sentences = item.slice(bullet.length).split(/(?<=\.)(?=\s)/);
      const rest = kept(sentences).join('').trim();
      return rest && bullet + rest;
    })
    .filter(Boolean)
    .join('\n');
}

/**
 * Prettier wants each column as wide as its widest cell, which may have gone.
 * @type {(lines: string[]) => string}
 */
function alignTable(lines) {
  const rows = lines.map((line) => line.slice(2, -2).split(/ +\| /));
  const cells = rows.map((row, y) => row.map((cell) => (y === 1 ? '---' : cell.trim())));
  const widths = cells[0].map((_, x) => Math.max(...cells.map((row) => row[x].length)));
  return cells
    .map((row, y) => row.map((cell, x) => cell.padEnd(widths[x], y === 1 ? '-' : ' ')))
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}
