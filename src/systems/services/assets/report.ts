/** Names a flaw that the game plays on with: in the console, and in the dev server's terminal. */
export function report(message: string): void {
  console.error(message);
  import.meta.hot?.send('assets:warn', message);
}
