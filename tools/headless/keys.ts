import Phaser from 'phaser';

const KEY_CODES: Record<string, number> = Phaser.Input.Keyboard.KeyCodes;
/** Where Phaser's name is not the code's, in capitals and without its side. */
const NAMES: Record<string, string> = {
  Escape: 'ESC',
  Control: 'CTRL',
  Equal: 'PLUS',
  Slash: 'FORWARD_SLASH',
  Backslash: 'BACK_SLASH',
  Backquote: 'BACKTICK',
  Quote: 'QUOTES',
  PageUp: 'PAGE_UP',
  PageDown: 'PAGE_DOWN',
  BracketLeft: 'OPEN_BRACKET',
  BracketRight: 'CLOSED_BRACKET',
};

/** What a US keyboard says of a physical key, such as 'KeyW' or 'ArrowUp'. */
export function describeKey(code: string): { keyCode?: number; key: string } {
  const bare = code.replace(/^(Key|Digit|Arrow)|(?<=Shift|Control|Alt)(Left|Right)$/, '');
  if (bare.length === 1) return { keyCode: bare.charCodeAt(0), key: bare.toLowerCase() };
  const key = code === 'Space' ? ' ' : code.replace(/(?<=Shift|Control|Alt).*/, '');
  return { keyCode: KEY_CODES[NAMES[bare] ?? bare.toUpperCase()], key };
}

/** Every physical key that `describeKey` knows. */
export const KEYS = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...[...'0123456789'].map((digit) => `Digit${digit}`),
  ...Object.keys(NAMES).filter((name) => name !== 'Control'),
  ...`ArrowUp ArrowDown ArrowLeft ArrowRight Space Enter Tab Backspace Delete Home End Comma Period
    Minus Semicolon ShiftLeft ControlLeft AltLeft`.split(/\s+/),
];
