// What the processes that play runs tell the one that writes the page. Any text may be a stranger's.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** One run as it was found in a file. Its replay is in release/report/runs, under its id. */
export interface Entry {
  id: string;
  /** The file that it came from, and where in that file. */
  source: string;
  ticks: number;
  build?: string;
  /** Only a run of a playtest has these: its player, and its place among their attempts. */
  sitting?: string;
  place?: number;
  /** The crash that its player saw. */
  reportedCrash?: string;
  /** The same for all runs that began in the same state. */
  start: string;
}

/** A file, a code or a run that could not be used. */
export interface Problem {
  source: string;
  why: string;
}

/** A run's time in one level, through all of its rooms and lives. */
export interface Stint {
  level: string;
  /** `left` is the player's doing. `ended` is the game's, which has gone on to another scene. */
  outcome: 'won' | 'lost' | 'left' | 'ended' | 'crashed';
  attempts: number;
  ms: number;
  score?: number;
  /** The greater this is, the better its score. */
  merit?: number;
  /** The run's tick at its end. */
  tick: number;
}

/** Something that happened at one moment. With no player and no pointer, it has no place. */
export interface Mark {
  kind: 'died' | 'still' | 'left' | 'crashed' | 'own';
  /** The name that the game gave its own mark, or how long the player stood still. */
  name?: string;
  tick: number;
  at?: Point;
}

/** What a run did in one map, or in one scene of a game with no maps. */
export interface Track {
  level: string;
  map: string;
  /** The map's `version`, which differs from run to run if the game generates it. */
  version?: string;
  /** The first tick in this map. */
  tick: number;
  /** The map's bounds, or else all that the camera and the player covered. */
  frame: Box;
  /** The `d` of an SVG path, in world pixels. */
  path: string;
  /** The same for where a pointer was pressed and let go, as lines of no length. */
  presses: string;
  marks: Mark[];
}

export interface Crash {
  message: string;
  /** The file and the line in the game's own code. */
  place?: string;
  tick: number;
}

/** What playing a run has shown. */
export interface Findings {
  /** Why the run no longer holds. Then it has no stints and no tracks. */
  failure?: string;
  /** Why its times and scores cannot be set beside the others. */
  doubt?: string;
  /** Which of the game's `starts` it began with, as text. */
  variant?: string;
  crash?: Crash;
  stints: Stint[];
  tracks: Track[];
  /** How often the game marked each event of its own. A track holds only so many. */
  events: [name: string, count: number][];
}

export interface About {
  title: string;
  /** In playing order, each with its rooms. */
  levels: [level: string, maps: string[]][];
}

/** What a playing process can be asked. */
export interface Jobs {
  about(): Promise<About>;
  open(path: string, name: string): Promise<{ entries: Entry[]; problems: Problem[] }>;
  play(entry: Entry): Promise<Findings>;
  /** A `data:` address of a picture of this part of the world, at this tick of a run. */
  paint(id: string, tick: number, frame: Box): Promise<string>;
}

export type Run = Entry & Findings;

export const failed = (failure: string): Findings => ({
  failure,
  stints: [],
  tracks: [],
  events: [],
});
