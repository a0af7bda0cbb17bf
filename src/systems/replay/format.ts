import { handed } from '../handover';

export const FORMAT = 'tickstart-replay';
export const VERSION = 1;
/** Ticks between checksums. */
export const CHECK_EVERY = 60;

/** One run of one scene. The file is this, as JSON. docs/testing.md describes each field. */
export interface Replay {
  format: typeof FORMAT;
  version: typeof VERSION;
  game: string;
  scene: string;
  data: object;
  seed: string;
  rate: number;
  levelHash: string;
  ticks: number;
  input: Tape;
  checksums: string[];
  /** One short of `ticks` if the last tick was still running, or had crashed. */
  last: { tick: number; checksum: string };
}

/** Times are gaps in ticks, each from the entry before. */
export interface Tape {
  /** For each action, and pointer.x, .y and .buttons: gap, new value, gap, new value… */
  changes: Record<string, number[]>;
  presses: Record<string, number[]>;
}

export function downloadReplay(replay: Replay): void {
  const link = document.createElement('a');
  const name = Reflect.get(replay.data, handed.levelField) || replay.scene;
  link.href = `data:application/json,${encodeURIComponent(JSON.stringify(replay))}`;
  link.download = `${name}.replay.json`;
  link.click();
}
