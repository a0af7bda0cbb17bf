// Flaws that the game plays on with. The dev server shows them in its terminal and over the game.

/** Each of these is told of every flaw. */
export const flawListeners = new Set<(message: string) => void>();

/** Names a file or an image that the game has to do without. */
export function report(message: string): void {
  console.error(message);
  announce(message);
}

/** Names something in a level that is probably a slip. */
export function warn(message: string): void {
  console.warn(message);
  announce(message);
}

function announce(message: string): void {
  import.meta.hot?.send('assets:warn', message);
  for (const listener of flawListeners) listener(message);
}
