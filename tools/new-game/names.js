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

const DOCS = 'node_modules/tickstart/docs/';

/** What a game begins as, each by a file that only it has. */
const BEGINNINGS = {
  'public/assets/levels/1-start.tmx':
    'It began as the blank game: one level, a square that moves, and an exit. [The tutorial](docs/tutorial.md) goes on from here.',
  'public/assets/levels/1-summit.tmx':
    'It began as the platformer: one level of three rooms, with slopes, ladders, a lift and a checkpoint. Space jumps, and Up opens a door or talks. [Tiles and walls](docs/tiles.md) says how it is built.',
  'src/entities/Ship.ts':
    'It began as the arena: a shooter for one or two players, with waves, upgrades and best scores, and no levels. W A S D moves and the mouse fires. [Input](docs/input.md) has the second player, pads and touch.',
  'src/entities/Saw.ts':
    "It began as the demo, Square's Journey. W A S D moves, R spins, and Space holds slomo.",
};

/** Where things are. The README lists those that the game has. */
const PLACES = {
  'src/config.ts': 'the title, the canvas and the controls',
  'src/main.ts': 'the scenes, the look of the menus, and what is saved',
  'src/scenes/GameScene.ts': 'the game itself',
  'src/scenes/DialogueScene.ts': 'the pop-up in which the owl speaks',
  'src/scenes/UpgradeScene.ts': 'the pop-up between waves, and what it offers',
  'src/scenes/ScoresScene.ts': 'the best scores',
  'src/entities/': 'the things in the game, one file each',
  'src/entities/index.ts': 'the class in a map that makes each of them',
  'public/assets/': 'images and sounds, which load by themselves',
  'public/assets/levels/': 'the maps, to open in Tiled',
  'public/assets/data/credits.json': 'the credits',
  'tests/playtests/': 'tests that play the game. Change or delete them as it becomes yours',
  'tests/replays/': 'recorded runs, which `npm test` [plays again](docs/testing.md#record-a-run)',
  'vendor/': 'Tickstart itself, packed. Commit it, and leave it to [an upgrade](docs/upgrading.md)',
};

/** @type {(title: string, files: import('./files.js').Files) => string} */
export function readme(title, files) {
  const heading = title
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_~$&#<>[\]{}]/g, '\\$&');
  const paths = [...files.keys()];
  const beginning = Object.entries(BEGINNINGS).find(([path]) => files.has(path))?.[1] ?? '';
  const places = Object.entries(PLACES)
    .filter(([place]) => paths.some((path) => path.startsWith(place)))
    .map(([place, holds]) => `- \`${place}\`: ${holds}`);

  const text = `# ${heading}

${`A Phaser 3 game. ${beginning}`.trim()}

With Node 20.19, or 22.12 or later:

\`\`\`sh
npm install
npm run dev     # play, with live reload
npm test        # playtests, with no browser
npm run check   # ESLint, Prettier and tsc
npm run zip     # a zip for itch.io, in release/
\`\`\`

## Where things are

${places.join('\n')}

## Manual

After \`npm install\`, the manual is in \`${DOCS}\`. Start with [How the parts connect](${DOCS}overview.md) or [the tutorial](${DOCS}tutorial.md).

## Licence

Made with Tickstart, whose code, art and sound are under the [MIT licence](node_modules/tickstart/LICENSE).
`;
  return text.replaceAll('](docs/', `](${DOCS}`);
}
