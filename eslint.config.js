import tickstart from 'tickstart/eslint';

export default [
  ...tickstart,
  {
    files: ['src/**'],
    ignores: ['src/systems/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/systems\\b', message: "A game imports from 'tickstart'." }] },
      ],
    },
  },
];
