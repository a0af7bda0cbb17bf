export const FORMAT = 'tickstart-replay';
/** Ticks between checksums. */
export const CHECK_EVERY = 60;
/**
 * How deeply data may be nested. It is far more than a game needs, and far less than would overflow
 * the stack.
 */
export const MAX_DEPTH = 100;

interface Common {
  /** Tells a replay from other JSON. */
  format: typeof FORMAT;
  /** The `GAME_ID` of the game that recorded it. */
  game: string;
  /** The key of the run's first scene. */
  scene: string;
  /** That scene's start data. */
  data: unknown;
  /** What the run's random numbers were seeded with. */
  seed: string;
  /** Ticks a second. */
  rate: number;
  /** The `version` of the first level. */
  levelHash: string;
  /** The length of the run, in ticks. */
  ticks: number;
  /**
   * A hash of the run at every 60th tick. A run that has come as a code has most of them empty.
   * Each hash covers every tick so far, so a difference that heals is still caught. It takes in the
   * physics bodies, the interactive objects other than texts, `loop.rng` and the scene's
   * `replayState()`. With more than 500 Arcade bodies, they take turns to be added.
   */
  checksums: string[];
  /**
   * The last tick that was finished, and the hash then. It is one less than `ticks` if the last
   * tick was still running, or had crashed.
   */
  last: { tick: number; checksum: string };
}

/**
 * The recording of one run. A replay file holds this as JSON. A file may have up to 10 MB,
 * 5,184,000 ticks and a day of play. Actions, keys and pointers that the run never looked at are
 * left out. A pointer's place is kept once a tick, to about a thousandth of the canvas's width.
 *
 * A minute of keys takes under 5 KB, and an hour of aiming with a mouse under 1 MB.
 */
export interface Recording extends Common {
  /** The version of the format. A replay plays as it did in the release that wrote this version. */
  version: 2 | 3 | 4;
  /**
   * The time at which the run's clocks began. An old replay has none, and each of its scenes'
   * clocks begins at 0.
   */
  time?: number;
  /** Each input that the run looked at, and when it came. */
  input: Tape;
  /** The version of Phaser that it was recorded with. A replay that has none is from 3.90.0. */
  phaser?: string;
  /** The version in the game's package.json, and its git commit, when the game was built. */
  build?: string;
  /** The state of `Phaser.Math.RND` as the run began. */
  rnd: string;
  /** The registry as the run began. */
  registry: Record<string, unknown>;
  /** The names in the registry that a shared run has left out, since play never looked at them. */
  withheld?: string[];
  /** What the run read from outside, such as the save, at each change. */
  observed: Record<string, [tick: number, read: number, text: string][]>;
  /**
   * Each tunable number that the run read, at each change. Only the debug panel plays by it: a test
   * and a release have the numbers that the game ships, and a release records none.
   */
  tuning?: Record<string, [tick: number, read: number, value: number][]>;
  /** Fixed-step scenes that an earlier run had left going, and that stay out of this one. */
  beside: string[];
  /** The name and the `version` of each level that the run entered, if there was more than one. */
  levels?: [name: string, version: string][];
  /** The keys of the scenes that the run added to the game. */
  added?: string[];
  /** How the run stood at its end, such as 'won'. */
  outcome?: string;
  /** The rules for replays that the run was seen to break. */
  warnings: string[];
  /** What earlier play had left that is not recorded: fields, listeners and, on the dev server, variables. */
  kept?: string[];
}

/**
 * A replay in the first format. It holds one scene's actions, and no other input. It does not say
 * how its run ended, so `npm run replay -- --accept` refuses it only if the run now ends sooner or
 * is lost.
 */
export interface Version1 extends Common {
  /** The version of the format. */
  version: 1;
  /** Times are gaps in ticks, each from the entry before. */
  input: {
    /** For each action, and pointer.x, .y and .buttons: gap, new value, gap, new value… */
    changes: Record<string, number[]>;
    /** For each action, the gap before each press. */
    presses: Record<string, number[]>;
  };
}

/** A recorded run of any format. Give it to `this.replay.play` or `playBack`. */
export type Replay = Recording | Version1;

/**
 * A kind of input. It is the channel's name, followed by the details that stay the same from one
 * input to the next, such as which key it is.
 */
export type Kind = [channel: string, ...details: unknown[]];

/**
 * One recorded input. It is delivered after `tick`, where -1 means before the first scene's `init`.
 */
export interface Input {
  tick: number;
  kind: Kind;
  values: number[];
}

/** A run's input, packed to be small. */
export interface Tape {
  /** Each kind of input that the run had, with how many numbers one such input carries. */
  kinds: [valueCount: number, ...kind: Kind][];
  /** Every input in order, with its tick, its kind and its numbers, packed into one text. */
  events: string;
}

/** The format whose features a replay was played with. Format 3 kept no `time` of a run that had none. */
export const formatPlayedBy = (replay: Replay): number =>
  replay.version === 1 || replay.time === undefined ? 2 : replay.version;
