import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const forbidImports = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

const USE_TICKS = 'A replay cannot repeat this. Use loop.tick or the time that update() gets.';

/** The rules in docs/loop.md, as far as they show in the code. */
const REPLAY_RULES = Object.entries({
  'MemberExpression[object.name=/^(Date|performance)$/][property.name="now"]': USE_TICKS,
  'NewExpression[callee.name="Date"]': USE_TICKS,
  'CallExpression[callee.name="setTimeout"]':
    'Use time.delayedCall, which runs on simulation time.',
  'CallExpression[callee.name="setInterval"]': 'Use time.addEvent, which runs on simulation time.',
  '[operator=/^\\*\\*=?$/]': 'Engines disagree on **. Use Math.pow.',
});
/** These go by the wall clock too, but often only for show, so they are never errors. */
const DOUBTFUL = Object.entries({
  'AwaitExpression, CallExpression[callee.property.name="then"]':
    'What follows runs between frames, where a replay cannot repeat it. Use a callback.',
  '[object.object.property.name="game"][object.property.name="loop"][property.name=/^(time|now|delta|frame)$/]':
    USE_TICKS,
  '[object.property.name="game"][property.name=/^get(Time|Frame)$/]': USE_TICKS,
});
const MODULE_VARIABLE = [
  ':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
  'This outlives a run, so a replay starts with another value. Make it a field that init() resets.',
];

/** A rule that reports each selector with its message, in any file of play. */
const inPlay = (selectors) => ({
  create(context) {
    const isPlay =
      /src.entities.|GameScene.ts$/.test(context.filename) ||
      /extends (FixedStep|Play)Scene/.test(context.sourceCode.text);
    const reports = selectors.map(([code, message]) => [
      code,
      (node) => context.report({ node, message }),
    ]);
    return isPlay ? Object.fromEntries(reports) : {};
  },
});

export default defineConfig(
  globalIgnores(['dist', 'release', '**/public']),
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { 'no-undef': 'off' } }, // tsc knows the globals better

  // Imports point one way: scenes → entities → systems → Phaser.
  forbidImports(
    ['**/src/entities/**'],
    '^(\\.\\./)+scenes\\b',
    'An entity does not import a scene.',
  ),
  forbidImports(
    ['src/systems/**'],
    '^(\\.\\./){2,}(scenes|entities|config|save|theme|game|main)\\b',
    'A system knows nothing about the game. Hand it options.',
  ),
  forbidImports(
    ['tools/**'],
    '^(\\.\\./)+src/(?!systems/|(config|game)(\\.ts)?$)',
    'A tool knows the game by src/config.ts and src/game.ts alone.',
  ),
  forbidImports(['src/systems/loop/**'], '^(?!phaser$|\\./)', 'The loop imports Phaser alone.'),
  forbidImports(['src/systems/replay/*'], '^\\.\\./(?!loop\\b)', 'Replays need only the loop.'),
  forbidImports(
    ['src/systems/replay/*/*'],
    '^\\.\\./\\.\\./(?!loop\\b)',
    'Replays need only the loop.',
  ),

  {
    files: ['**/src/entities/**', '**/src/scenes/**'],
    plugins: {
      replay: {
        rules: {
          clock: inPlay(REPLAY_RULES),
          doubtful: inPlay(DOUBTFUL),
          state: inPlay([MODULE_VARIABLE]),
        },
      },
    },
    rules: { 'replay/clock': 'warn', 'replay/doubtful': 'warn', 'replay/state': 'warn' },
  },
  {
    files: ['**/src/entities/**', '**/src/scenes/GameScene.ts'],
    rules: { 'replay/clock': 'error' },
  },
);
