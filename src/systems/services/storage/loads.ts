// What each progress file that was loaded has changed, so that it can be undone.
import * as v from 'valibot';
import type { Data, Fields } from './Format';
import { loadsName } from './names';
import type { Saves } from './Saves';
import type { Versions } from './Versions';

/** The text of some stores, by their names. */
export type Texts = Record<string, string>;

const TEXTS = v.record(v.string(), v.string());
const LOAD = v.object({ before: TEXTS, after: TEXTS });

export type Load = v.InferOutput<typeof LOAD>;

/** The oldest first. One that is damaged cannot be undone, and is left out. */
export function pastLoads(saves: Saves): Load[] {
  try {
    const loads: unknown[] = JSON.parse(saves.read(loadsName()) ?? '[]');
    return loads.filter((load) => v.is(LOAD, load));
  } catch {
    return [];
  }
}

export function keepLoads(saves: Saves, loads: Load[]): void {
  if (loads.length > 0) saves.write(loadsName(), JSON.stringify(loads));
  else saves.remove(loadsName());
}

/** Changes what an undo would bring back of one store. */
export function changeBeforeLoads<F extends Fields>(
  { saves, name, format }: Versions<F>,
  change: (before: Data<F>) => Data<F>,
): void {
  const loads = pastLoads(saves);
  const ofStore = loads.filter(({ after }) => Object.hasOwn(after, name));
  for (const { before } of ofStore)
    before[name] = format.pack(change(format.unpack(before[name] ?? '').data));
  if (ofStore.length > 0) keepLoads(saves, loads);
}
