// A run that comes from someone else is watched and no more. The player never takes over from it, and
// nothing is stored from the moment that it is asked for until all that it has started is stopped.
import type { Replay } from './format';

let watched: Replay | undefined;

/** Call with the replay before it is played, and with nothing once its scenes have stopped. */
export function watchStranger(replay?: Replay): void {
  watched = replay;
}

/** The stranger's replay that is being watched, if one is. */
export const strangersReplay = (): Replay | undefined => watched;
