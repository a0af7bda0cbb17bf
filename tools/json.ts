/** Like `JSON.parse`, but its error has a one-line message and the `line` of the fault. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const line = lineAt(text, faultIn(text, message));
    throw Object.assign(new Error(message.replace(/\s+/g, ' ').slice(0, 120)), { line });
  }
}

export const lineAt = (text: string, position: number): number =>
  text.slice(0, position).split('\n').length;

/** JSON.parse gives a position, or quotes from ten characters before the fault, or runs out. */
function faultIn(text: string, message: string): number {
  const [, token, cut, quote] = /token '(.+?)', (\.\.\.)?"(.*)"/s.exec(message) ?? [];
  if (token) return cut ? text.indexOf(quote) + 10 : text.indexOf(token);
  return Number(/position (\d+)/.exec(message)?.[1] ?? text.length);
}
