import { isBuiltin } from 'node:module';
import { text } from './files.js';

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

/** @type {(title: string, files: import('./files.js').Files) => string} */
export function readme(title, files) {
  const heading = title
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_~$&#<>[\]{}]/g, '\\$&');
  const pages = [...files.keys()]
    .filter((path) => path.startsWith('docs/'))
    .sort()
    .map((path) => `- [${text(files, path).match(/^# (.*)/)?.[1] ?? path}](${path})`);

  return `# ${heading}

A Phaser 3 game. It needs Node 20.19, or 22.12 or later.

\`\`\`sh
npm install
npm run dev     # play, with live reload
npm test        # playtests, with no browser
npm run check   # ESLint, Prettier and tsc
npm run zip     # a zip for itch.io, in release/
\`\`\`

The title and the controls are in \`src/config.ts\`, and the look of the menus in \`src/theme.ts\`.
The game is \`src/scenes/GameScene.ts\` and \`src/entities/\`. Levels, images and sounds go in \`public/assets/\`, and so does \`data/credits.json\`.

## Manual

${pages.join('\n')}

## Licence

Made with Tickstart, whose code, art and sound are under the [MIT licence](LICENSE-tickstart).
`;
}
