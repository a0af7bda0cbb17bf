/** More than any real message needs. */
const MAX_LENGTH = 2000;

/**
 * Makes what a page has sent safe to print. A control character could move the cursor or retitle
 * the window, so each is spelt out. Later lines are indented, so that none passes for our own.
 */
export function plainText(sent: unknown): string {
  const text = typeof sent === 'string' ? sent : `${JSON.stringify(sent)}`;
  const lines = text.slice(0, MAX_LENGTH).replaceAll('\t', ' ').split(/\r?\n/);
  return lines.map(spellOutControls).join('\n  ') + (text.length > MAX_LENGTH ? '…' : '');
}

const spellOutControls = (line: string): string =>
  line.replace(
    /[\p{Control}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
