// How the numbers in a replay stand to those of the sliders.
import { tuningIn, type Replay } from '../../../engine/replay';
import { declaredNumbers, valueOf } from '../../../services/tuning';

export type Values = Record<string, number>;

export const valuesNow = (): Values =>
  Object.fromEntries([...declaredNumbers].map(([name, number]) => [name, valueOf(number)]));

/** The names of the numbers that a replay has, at some tick, at another value than their slider. */
export function numbersThatDiffer(replay: Replay): string[] {
  const now = valuesNow();
  return Object.entries(tuningIn(replay))
    .filter(([name, changes]) => name in now && changes.some(([, , value]) => value !== now[name]))
    .map(([name]) => name);
}

/** A number that an edit has changed since `before` is like any edited code: the whole run gets it. */
export function withEdits(replay: Replay, before: Values = {}): Replay {
  if (replay.version === 1) return replay;
  const now = valuesNow();
  const unedited = Object.entries(tuningIn(replay)).filter(([name]) => now[name] === before[name]);
  return { ...replay, tuning: Object.fromEntries(unedited) };
}
