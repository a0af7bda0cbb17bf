// The names of inputs in config.ts, where a wrong one does not compile.
/** Any one letter of a text. */
type Each<Text extends string> = Text extends `${infer First}${infer Rest}`
  ? First | Each<Rest>
  : never;
type Direction = 'Up' | 'Down' | 'Left' | 'Right';

/**
 * A key by its place on the keyboard, as `KeyboardEvent.code` names it: 'KeyW', 'Space', 'ArrowUp'.
 */
type KeyName =
  | `Key${Each<'ABCDEFGHIJKLMNOPQRSTUVWXYZ'>}`
  | `${'Digit' | 'F'}${number}`
  | `Arrow${Direction}`
  | `${'Shift' | 'Control' | 'Alt' | 'Bracket'}${'Left' | 'Right'}`
  | `${'Numpad' | 'Intl' | 'Page'}${string}`
  | ('Space' | 'Enter' | 'Tab' | 'Backspace' | 'CapsLock' | 'Insert' | 'Delete' | 'Home' | 'End')
  | ('Comma' | 'Period' | 'Slash' | 'Backslash' | 'Semicolon' | 'Quote' | 'Minus' | 'Equal');

/** A button of a gamepad as an Xbox pad names it, or one direction of its cross or of a stick. */
type PadName =
  | Each<'ABXY'>
  | `${'L' | 'R'}${'B' | 'T' | 'S'}`
  | `${'Pad' | 'Stick' | 'RightStick'}${Direction}`
  | `Axis${number}${'+' | '-'}`
  | 'Back';

/**
 * The type of `ACTIONS` in src/config.ts. It lists what the player can do, each action by its name.
 */
export type ActionConfig = Record<
  string,
  {
    /** What the action is called on the Controls screen and on its touch button. */
    label: string;
    /** The keys that the action has until the player changes them. */
    keyboard: KeyName[];
    /** The second player's keys. Each further player also gets a gamepad of their own. */
    keyboard2?: KeyName[];
    /** The third player's keys. */
    keyboard3?: KeyName[];
    /** The fourth player's keys. */
    keyboard4?: KeyName[];
    /** The gamepad's buttons that the action has until the player changes them. */
    gamepad: PadName[];
    /**
     * With `true`, the action has a button on touch screens. With a direction, a second stick
     * pushes it.
     */
    touch?: boolean | `RightStick${Direction}`;
  }
>;
