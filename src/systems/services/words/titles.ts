/** A level's name as words: '2-dark-cave' is 'Dark cave'. It is the text to translate. */
export function titleOf(level: string): string {
  const words = level
    .replace(/^.*\//, '')
    .replace(/^\d+[-_ .]+/, '')
    .replace(/[-_]/g, ' ');
  return words.replace(/^./u, (first) => first.toUpperCase());
}
