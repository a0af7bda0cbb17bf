/**
 * The rules that `npm run check` gives to ESLint.
 * @module eslint
 */

/** The usual rules for TypeScript. Spread them into the list in eslint.config.js. */
declare const rules: import('eslint').Linter.Config[];
export default rules;
