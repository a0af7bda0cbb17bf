// What is in tuning.json. The Vite plugin serves a game's own in this file's place.

/** A number's entry in tuning.json. */
export interface Tuned {
  value: number;
  /** What the code said when the number was tuned. The entry counts only while the code still says so. */
  inCode?: number;
}

/** The entries, by names such as 'player.jumpSpeed'. */
export type TuningFile = Record<string, Tuned | undefined>;

export const tuningFile: TuningFile = {};
