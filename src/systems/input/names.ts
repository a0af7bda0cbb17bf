// The names of inputs: in config.ts, where a wrong one does not compile, and on screen.
type Each<Text extends string> = Text extends `${infer First}${infer Rest}`
  ? First | Each<Rest>
  : never;
type Direction = 'Up' | 'Down' | 'Left' | 'Right';

/** As in KeyboardEvent.code. */
type KeyName =
  | `Key${Each<'ABCDEFGHIJKLMNOPQRSTUVWXYZ'>}`
  | `${'Digit' | 'F'}${number}`
  | `Arrow${Direction}`
  | `${'Shift' | 'Control' | 'Alt' | 'Bracket'}${'Left' | 'Right'}`
  | `${'Numpad' | 'Intl' | 'Page'}${string}`
  | ('Space' | 'Enter' | 'Tab' | 'Backspace' | 'CapsLock' | 'Insert' | 'Delete' | 'Home' | 'End')
  | ('Comma' | 'Period' | 'Slash' | 'Backslash' | 'Semicolon' | 'Quote' | 'Minus' | 'Equal');

type PadName =
  | Each<'ABXY'>
  | `${'L' | 'R'}${'B' | 'T' | 'S'}`
  | `${'Pad' | 'Stick' | 'RightStick'}${Direction}`
  | `Axis${number}${'+' | '-'}`
  | 'Back';

/** 'RightStickUp' is 'Right Stick Up', in English. */
export function nameOf(input: string): string {
  const name = input.replace(/^(Key|Digit|Arrow)/, '').replace('Escape', 'Esc');
  return name.replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

export type ActionConfig = Record<
  string,
  {
    label: string;
    keyboard: KeyName[];
    /** The keys of further players, who each have a pad of their own too. */
    keyboard2?: KeyName[];
    keyboard3?: KeyName[];
    keyboard4?: KeyName[];
    gamepad: PadName[];
    /** On touch screens: a button, or a direction of the second stick. */
    touch?: boolean | `RightStick${Direction}`;
  }
>;
