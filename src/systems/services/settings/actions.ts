// The names of inputs in config.ts, where a wrong one does not compile.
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

/** The type of `ACTIONS` in src/config.ts. */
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
