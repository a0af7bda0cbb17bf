// A level's clock belongs to the run, so it goes on however the game changes room.
import type { RunDriver } from '../../engine/loop';
import { sessionOf } from '../../engine/replay';

const KEY = 'clock';

/** How things stood as the last room stopped. */
export interface Parting {
  ms: number;
  map: string;
  outcome: string;
  /** The clock was at 0 as that room began. */
  wasFirst: boolean;
}

const leftIn = new WeakMap<Parting, RunDriver>();

export function noteParting(run: RunDriver, parting: Parting): void {
  run.carried.set(KEY, parting);
  leftIn.set(parting, run);
}

/**
 * Where the clock stands as `map` begins. It is `'afresh'` for a new try or a new level, and undefined
 * if no room of this run, or of the run that started it, came before.
 */
export function clockFor(run: RunDriver, map: string): number | 'afresh' | undefined {
  if (!run.features.carriedClock) return undefined;
  const carried = run.carried.get(KEY) as Parting | undefined;
  if (carried && leftIn.get(carried) === run)
    return carried.outcome === 'won' ? 'afresh' : carried.ms;

  // `scene.restart` has begun a new run, whose replay must hold what it was left.
  const live = carried ? JSON.stringify(carried) : '';
  const text = sessionOf(run)?.found(KEY, live) ?? live;
  if (!text) return undefined;
  const last: Parting = JSON.parse(text);
  const isNewTry = map === last.map ? last.wasFirst : last.outcome === 'lost';
  return last.outcome === 'won' || isNewTry ? 'afresh' : last.ms;
}
