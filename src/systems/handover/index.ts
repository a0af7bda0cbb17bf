import { FIRST_RELEASE } from './firstRelease';

/** All that Tickstart's side knows about the game. */
export interface Handover {
  /** Tiles collide by their shapes, with slopes and one-way ledges. Off, each fills its cell. */
  tileShapes: boolean;
}

export const handed: Handover = { ...FIRST_RELEASE };

/** Call in src/game.ts. What is left out stays as it was in the first release. */
export function handOver(given: Partial<Handover>): void {
  Object.assign(handed, given);
}
