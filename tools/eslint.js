// 'tickstart/eslint': the usual rules, and those in docs/loop.md as far as they show in the code.
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const USE_TICKS = 'A replay cannot repeat this. Use loop.tick or the time that update() gets.';

const CLOCK = {
  'MemberExpression[object.name=/^(Date|performance)$/][property.name="now"]': USE_TICKS,
  'NewExpression[callee.name="Date"]': USE_TICKS,
  'CallExpression[callee.name=/^set(Timeout|Interval)$/]': 'Use time.delayedCall or time.addEvent.',
  '[operator=/^\\*\\*=?$/]': 'Engines disagree on **. Use Math.pow.',
};
/** These are often only for show, so they are never errors. */
const DOUBTFUL = {
  'AwaitExpression, CallExpression[callee.property.name="then"]':
    'What follows runs between frames, where a replay cannot repeat it. Use a callback.',
  '[object.object.property.name="game"][object.property.name="loop"][property.name=/^(time|now|delta|frame)$/]':
    USE_TICKS,
  '[object.property.name="game"][property.name=/^get(Time|Frame)$/]': USE_TICKS,
  ':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!="const"]':
    'This outlives a run, so a replay starts with another value. Make it a field that init() resets.',
};
const PLAY = ['**/src/entities/**', '**/src/scenes/GameScene.ts'];

/** @type {(messages: Record<string, string>) => import('eslint').Rule.RuleModule} */
const inPlay = (messages) => ({
  create(context) {
    let isPlay = /src.entities.|GameScene.ts$/.test(context.filename);
    const found = /** @type {import('eslint').Rule.ReportDescriptor[]} */ ([]);
    /** @type {Record<string, (node: import('eslint').Rule.Node) => unknown>} */
    const listeners = { 'Program:exit': () => isPlay && found.forEach((it) => context.report(it)) };
    for (const [selector, message] of Object.entries(messages)) {
      listeners[selector] = (node) => found.push({ node, message });
    }
    return { ...listeners, '[superClass.name=/^(FixedStep|Play)Scene$/]': () => (isPlay = true) };
  },
});

export default defineConfig(
  globalIgnores(['dist', 'release', '**/public', '**/keys.d.ts']),
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { 'no-undef': 'off' } }, // tsc knows the globals better
  {
    files: ['**/src/entities/**', '**/src/scenes/**'],
    plugins: { replay: { rules: { clock: inPlay(CLOCK), doubtful: inPlay(DOUBTFUL) } } },
    rules: { 'replay/clock': 'warn', 'replay/doubtful': 'warn' },
  },
  { files: PLAY, rules: { 'replay/clock': 'error' } },
);
