/**
 * What was typed after a script's name. npm drops the lone -- before it, and pnpm passes it on.
 * @returns {string[]}
 */
export function commandWords() {
  const words = process.argv.slice(2);
  return words[0] === '--' ? words.slice(1) : words;
}
