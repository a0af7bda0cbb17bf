import tickstart from 'tickstart/eslint';

export default [
  ...tickstart,
  { ignores: ['lib'] },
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
  {
    files: ['src/systems/**'],
    ignores: ['src/systems/engine/patches/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[property.name=/^_/], Literal[value=/^_[a-z]/]',
          message: "Phaser's private parts are reached only in engine/patches.",
        },
        {
          selector:
            "AssignmentExpression > MemberExpression.left[object.property.name='prototype']",
          message: 'A prototype is changed only in engine/patches.',
        },
      ],
    },
  },
];
