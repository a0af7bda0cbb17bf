import { isBuiltin } from 'node:module';

/**
 * 'Café Noir!' gives 'cafe-noir'.
 * @type {(folder: string) => string}
 */
export function packageName(folder) {
  const plain = folder.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain.slice(0, 50).match(/[a-z0-9]+/g);
  const name = words?.join('-') ?? 'game';
  return isBuiltin(name) ? `${name}-game` : name;
}

/**
 * 'my-game' gives 'My Game'.
 * @type {(folder: string) => string}
 */
export function titleFrom(folder) {
  const words = folder.match(/[^-_\s\p{Cc}]+/gu) ?? ['game'];
  return words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(' ');
}

/**
 * A line for config.ts, quoted as Prettier would.
 * @type {(name: string, value: string) => string}
 */
export function constantLine(name, value) {
  const quote = value.split("'").length > value.split('"').length ? '"' : "'";
  const escaped = value.replaceAll('\\', '\\\\').replaceAll(quote, `\\${quote}`);
  const line = `export const ${name} = ${quote}${escaped}${quote};`;
  // Whether Prettier would break a long line depends on how wide it takes each letter to be.
  return Buffer.byteLength(line) > 100 ? `// prettier-ignore\n${line}` : line;
}

/** @type {(title: string) => string} A README's first line, in which the title stays text. */
export const heading = (title) =>
  `# ${title.trim().replace(/\s+/g, ' ')}`.replace(/(?!^)[\\`*_~$&#<>[\]{}]/g, '\\$&');
