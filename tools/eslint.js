// 'tickstart/eslint': the usual rules, and those that keep a game replayable.
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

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

/**
 * A rule that reports each selector with its message, in any file of play.
 * @type {(selectors: string[][]) => import('eslint').Rule.RuleModule}
 */
const inPlay = (selectors) => ({
  create(context) {
    let isPlay = /src.entities.|GameScene.ts$/.test(context.filename);
    /** @type {import('eslint').Rule.ReportDescriptor[]} */
    const found = [];
    const finders = selectors.map(([code, message]) => [
      code,
      (/** @type {import('eslint').Rule.Node} */ node) => found.push({ node, message }),
    ]);
    return {
      ...Object.fromEntries(finders),
      '[superClass.name=/^(FixedStep|Play)Scene$/]': () => (isPlay = true),
      'Program:exit': () => isPlay && found.forEach((report) => context.report(report)),
    };
  },
});

export default defineConfig(
  globalIgnores(['dist', 'release', '**/public', '**/keys.d.ts']),
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { 'no-undef': 'off' } }, // tsc knows the globals better

  // Imports point one way: scenes → entities → tickstart → Phaser.
  {
    files: ['**/src/entities/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '^(\\.\\./)+scenes\\b', message: 'An entity does not import a scene.' },
          ],
        },
      ],
    },
  },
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
