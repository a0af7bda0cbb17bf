import tickstart from 'tickstart/eslint';

const forbidImports = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default [
  ...tickstart,
  forbidImports(
    ['src/systems/**', 'tools/**'],
    '^(\\.\\./)+(src/(?!systems/)|\\.\\./(scenes|entities|config|main)\\b)',
    'Tickstart knows a game only through createGame.',
  ),
  forbidImports(['src/scenes/**', 'src/*.ts'], '/systems\\b', "A game imports from 'tickstart'."),
  forbidImports(
    ['src/systems/loop/**', 'src/systems/replay/*'],
    '^\\.\\./(?!loop\\b|patches\\b|game/types$)',
    'The loop and replays work in a bare Phaser game.',
  ),
];
