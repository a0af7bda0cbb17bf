// All of a player's progress as one value, which can be kept, compared and put back.
import {
  isSpare,
  replaceGhosts,
  save,
  saves,
  underPresentNames,
  type Ghosts,
} from '../../services/storage';

export interface Progress {
  data: typeof save.data;
  ghosts: Ghosts;
  /** The text of each of the game's other stores. */
  others: Map<string, string>;
}

/** The text of every store, by its name. */
export type Texts = Record<string, string>;

/** Copies, and notes that are about this browser. */
const NOT_PROGRESS = /:(set-aside-\d+|version-\d+|before-load|undo-load)(:used)?$|^warned$/;

export function fromTexts(texts: Texts): Progress {
  const rest = Object.entries(texts).filter(
    ([name]) => name !== save.name && !NOT_PROGRESS.test(name),
  );
  const ghosts = new Map(rest.filter(([name]) => isSpare(name)));
  return {
    ...underPresentNames(save.format.unpack(texts[save.name]).data, ghosts),
    others: new Map(rest.filter(([name]) => !isSpare(name))),
  };
}

export const toTexts = ({ data, ghosts, others }: Progress): Texts =>
  Object.fromEntries([[save.name, save.format.pack(data)], ...ghosts, ...others]);

export function presentProgress(): Progress {
  // A store may be kept under a side key, while what is under its name belongs to another build.
  const texts = saves.names().map((name) => [name, saves.read(keyOf(name)) ?? saves.read(name)]);
  return fromTexts({ ...Object.fromEntries(texts), [save.name]: save.format.pack(save.data) });
}

export function putProgress({ data, ghosts, others }: Progress): void {
  save.update((now) => {
    for (const field in now) Reflect.deleteProperty(now, field);
    Object.assign(now, data);
  });
  replaceGhosts(ghosts);
  for (const name of new Set([...presentProgress().others.keys(), ...others.keys()])) {
    const store = saves.stores.get(name);
    // What a store has in memory outlives its key, so it is emptied instead.
    const text = others.get(name) ?? store?.format.pack(store.format.check({}));
    if (text === undefined) saves.remove(name);
    else saves.write(keyOf(name), text);
    store?.announce();
  }
}

function keyOf(name: string): string {
  const store = saves.stores.get(name);
  store?.refresh();
  return store?.key ?? name;
}
