// What loading a file makes of a player's progress, and how that is undone. Each is first worked out
// as a plan, so that the player can be shown it.
import {
  besideName,
  besideWhich,
  changesBetween,
  changesIn,
  describeStore,
  idOf,
  isSame,
  keepLoads,
  pastLoads,
  saves,
  type Change,
  type Data,
  type Fields,
  type Load,
  type Versions,
} from '../../services/storage';
import { t, titleOf } from '../../services/words';
import type { Progress } from './file';

export interface Plan {
  /** What would be different, in the player's words. */
  changes: Change[];
  carryOut(): void;
}

/** One part of a plan, with the texts that it takes away and puts in, by their names. */
type Step = Plan & Partial<Load>;

export function planLoad({ texts, damaged }: Progress): Plan {
  const steps = Object.entries(texts).flatMap(([name, text]) => {
    const store = besideWhich(name) ? undefined : saves.storeNamed(name);
    return store ? replacing(store, store.format.unpack(text).data) : adding(name, text);
  });
  const changes = steps.flatMap((step) => step.changes);
  const leftOut = damaged.map((name) => ({ name: t(titleOf(name)), to: t('Damaged, left out') }));
  return {
    changes: [...changes, ...leftOut],
    carryOut() {
      const [before, after] = (['before', 'after'] as const).map((side) =>
        Object.assign({}, ...steps.map((step) => step[side])),
      );
      keepLoads(saves, [...pastLoads(saves), { before, after }]);
      for (const step of steps) step.carryOut();
    },
  };
}

/** Brings back what the last load replaced, and keeps what can be joined of all that was earned since. */
export function planUndo(): Plan {
  const last = pastLoads(saves).at(-1);
  const { before, after } = last ?? { before: {}, after: {} };
  const steps = Object.keys({ ...before, ...after }).flatMap((name) => {
    const store = besideWhich(name) ? undefined : saves.storeNamed(name);
    if (!store) return restoring(name, before[name], after[name]);
    const [old, loaded] = [before[name], after[name]].map((text) =>
      store.format.unpack(text ?? ''),
    );
    // Text that is there and cannot be read must not be taken for a player who had nothing.
    return name in before && old.problem ? [] : replacing(store, old.data, loaded.data);
  });
  return {
    changes: steps.flatMap((step) => step.changes),
    carryOut() {
      for (const step of steps) step.carryOut();
      const loads = pastLoads(saves);
      if (isSame(loads.at(-1)?.after, last?.after)) keepLoads(saves, loads.slice(0, -1));
    },
  };
}

/** Joins a version to the store's. Where they cannot be joined, the one that arrives stands. */
function replacing(store: Versions<Fields>, arrived: Data<Fields>, base?: Data<Fields>): Step[] {
  const { name, format } = store;
  const held = store.current();
  const joined = store.join(held.data, arrived, base);
  const next = joined.at(-1)!;
  if (isSame(next, held.data)) return [];
  return [
    {
      changes: changesIn(store, held.data, next, joined.length > 1),
      before: { [name]: held.text },
      after: { [name]: format.pack(next) },
      carryOut: () => store.replace(next, [held]),
    },
  ];
}

/** A second version, or a store that the game has yet to declare, replaces nothing. */
function adding(name: string, text: string): Step[] {
  const home = besideWhich(name) ?? name;
  const key = name === home && saves.read(home) === null ? home : besideName(home, idOf(text));
  if ([saves.read(home), saves.read(key)].includes(text)) return [];
  const store = saves.storeNamed(home);
  const contents = store ? describeStore(store, store.format.unpack(text).data) : {};
  const added = { name: t(titleOf(home)), to: t(key === home ? 'Added' : 'Kept beside yours') };
  return [
    {
      changes: [added, ...Object.entries(contents).map(([name, to]) => ({ name, to }))],
      after: { [key]: text },
      carryOut: () =>
        saves.read(key) === null ? saves.write(key, text) : saves.keepBeside(home, text),
    },
  ];
}

/** Takes away again what was added, unless it has been played on since. */
function restoring(name: string, before: string | undefined, after: string | undefined): Step[] {
  const isAsLoaded = (): boolean => saves.read(name) === after;
  if (before === after) return [];
  if (before !== undefined) return adding(name, before);
  if (!isAsLoaded()) return [];
  const store = saves.storeNamed(besideWhich(name) ?? name);
  const shown = store
    ? describeStore(store, store.format.unpack(after!).data)
    : { [t(titleOf(name))]: t('Added') };
  return [
    { changes: changesBetween(shown, {}), carryOut: () => isAsLoaded() && saves.remove(name) },
  ];
}
