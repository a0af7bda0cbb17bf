import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const forbidImports = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

const USE_RNG = 'A replay cannot repeat this. Use loop.rng.';
const USE_TICKS = 'A replay cannot repeat this. Use loop.tick or the time that update() gets.';
const PHASER_RANDOM =
  /^(Between|FloatBetween|RND|Shuffle|GetRandom|RemoveRandomElement|Random(XY|XYZ|XYZW|Circle|Ellipse|Line|Rectangle|Triangle|Outside)?|getRandomPoint|setRandomPosition)$/;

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

  {
    files: ['**/src/entities/**', '**/src/scenes/GameScene.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: USE_RNG },
        { object: 'Date', property: 'now', message: USE_TICKS },
        { object: 'performance', property: 'now', message: USE_TICKS },
      ],
      'no-restricted-globals': [
        'error',
        { name: 'setTimeout', message: 'Use time.delayedCall, which runs on simulation time.' },
        { name: 'setInterval', message: 'Use time.addEvent, which runs on simulation time.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: `MemberExpression[property.name=${PHASER_RANDOM}]:not([object.property.name=/^(Angle|Distance)$/])`,
          message: USE_RNG,
        },
        { selector: 'NewExpression[callee.name="Date"]', message: USE_TICKS },
        { selector: '[operator=/^\\*\\*=?$/]', message: 'Engines disagree on **. Use Math.pow.' },
      ],
    },
  },
);
