import { resolve } from 'node:path';
import { tickstart } from 'tickstart/vite';
import { defaultExclude, defineConfig } from 'vitest/config';
import { phaser } from './tools/vite/phaser.ts';

const testsIn = (...folders: string[]) => folders.map((name) => `tests/${name}/**/*.test.ts`);

const LAYERS = testsIn('engine', 'services', 'kit', 'app');
const NOT_THE_GAMES = [...LAYERS, ...testsIn('tools', 'demo', 'browser', 'e2e')];
/** Tests of the tools that start processes, or that need the demo or git's history. */
const COMMANDS = [
  ...testsIn('tools/new-game'),
  'tests/tools/{boundary,declarations,lint,manual,monkey,reference,replay,versions}.test.ts',
  'tests/tools/assets/{build,languages}.test.ts',
  'tests/tools/itch/{deploy,licenses,zip}.test.ts',
  'tests/tools/film/choices.test.ts',
  'tests/tools/report/command.test.ts',
];

// Limits only catch a hang: suites share the machine, and some hooks install or delete a whole game.
const limits = (seconds: number) => ({
  testTimeout: seconds * 1000,
  hookTimeout: seconds * 1000,
  expect: { poll: { timeout: 60_000 } },
});

const suite = (name: string, seconds: number, include: string[], exclude: string[] = []) => ({
  name,
  ...limits(seconds),
  dir: import.meta.dirname,
  include,
  exclude: [...defaultExclude, ...exclude],
});

/** One worker runs file after file, and tests/afresh.ts cleans it in between. */
const reusingWorkers = {
  isolate: false,
  setupFiles: [resolve(import.meta.dirname, 'tests/afresh.ts')],
  sequence: { setupFiles: 'list' as const },
  // Node would keep a module that it had imported, with all that a test had done to it.
  server: { deps: { inline: [/\/phaser4?\/dist\//, 'phaser3-rex-plugins', 'grid-engine'] } },
};

/** The package's tests boot tests/game, so they pass whatever has become of the demo. */
const ofPackage = (name: string, installedAs: string, exclude: string[] = []) => ({
  root: resolve(import.meta.dirname, 'tests/game'),
  plugins: [tickstart(), phaser({ matter: true, phaser: installedAs })],
  test: {
    ...suite(name, 180, LAYERS, exclude),
    ...reusingWorkers,
  },
});

/** These boot the game in src/, with its own Vite config. */
const ofGame = (test: object) => ({ extends: './vite.config.ts', test });

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      // `npm test` runs these three.
      ofPackage('node', 'phaser'),
      { test: { ...suite('node-tools', 300, testsIn('tools'), COMMANDS), ...reusingWorkers } },
      ofGame(suite('game', 180, ['{src,tests}/**/*.test.ts'], NOT_THE_GAMES)),

      ofGame({ ...suite('demo', 180, testsIn('demo')), ...reusingWorkers }),
      // Rex's plugins and grid-engine have other packages for Phaser 4.
      ofPackage('phaser4', 'phaser4', ['tests/engine/loop/plugins.test.ts']),
      {
        ...ofGame({
          ...suite('phaser4-demo', 180, testsIn('demo', 'playtests')),
          ...reusingWorkers,
        }),
        plugins: [phaser({ matter: false, phaser: 'phaser4' })],
      },
      { test: suite('commands', 300, COMMANDS) },
      { test: suite('browser', 300, testsIn('browser')) },
      { test: suite('e2e', 900, testsIn('e2e')) },
    ],
  },
});
