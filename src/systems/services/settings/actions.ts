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

/**
 * A button of a gamepad as an Xbox pad names it, or one direction of its cross or of a stick. A
 * stick has a dead zone of 0.2.
 *
 * On a pad, wheel or joystick that the browser has no layout for, the first two axes are `Stick`,
 * and a D-pad that reports as axes is `Pad`. The player can bind any other axis, as `Axis3+` or
 * `Axis3-`. Each axis is measured from where it lay when the pad was first seen, so a pedal at rest
 * pushes nothing.
 */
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
     * pushes it. While a pop-up has paused your scene, a button shows only if the pop-up reads its
     * action and has nothing to tap under it. A finger that is already down where a control appears
     * works that control. During a replay, only the pause button shows.
     */
    touch?: boolean | `RightStick${Direction}`;
  }
>;
