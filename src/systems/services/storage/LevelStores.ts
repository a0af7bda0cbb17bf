import { replayed } from '../../engine/replay';
import { levelHashes, shortHash } from '../assets';
import { t, titleOf } from '../words';
import type { Description } from './describe';
import { Format, type Data, type Fields } from './Format';
import type { Saves } from './Saves';
import { Store } from './Store';
import type { StoreOptions, Versions } from './Versions';

/** 'ice/2-slow-down' is 'ice/Slow down', since two folders may have levels of one name. */
export const titleWithFolder = (level: string): string =>
  level.replace(/[^/]*$/, () => t(titleOf(level)));

/** The options of a store for each level. */
export interface LevelStoreOptions<Values> extends Omit<StoreOptions<Values>, 'describe'> {
  /** What the player is shown before any of it is replaced. `title` is the level's, as in "Dark cave". */
  describe?(data: Values, title: string): Description;
  /**
   * Returns the `level.version` that the data was made on. Data from the level's present version
   * then replaces data from an older one.
   */
  levelVersionOf?(data: Values): string;
}

/** One store for each level, such as its ghost. Each follows its level when that is renamed or moved. */
export class LevelStores<F extends Fields> {
  private readonly opened = new Map<string, Store<F>>();

  /** Make it at the top of a file. The store of the level "cave" is named `NAME:cave`. */
  constructor(
    private readonly saves: Saves,
    private readonly name: string,
    private readonly fields: F,
    private readonly options: LevelStoreOptions<Data<F>> = {},
  ) {
    replayed.add(this);
    const prefix = `${name}:`;
    const format = new Format(fields, options.migrations ?? []);
    saves.families.push({
      prefix,
      isForShow: options.isForShow ?? false,
      has: (full) => {
        const store = saves.stores.get(full);
        const isOwn =
          !store || this.opened.get(full.slice(prefix.length))?.versions === (store as unknown);
        return full.startsWith(prefix) && isOwn;
      },
      open: (full) => this.of(full.slice(prefix.length)).versions as unknown as Versions<Fields>,
      levelVersionIn: (text) => options.levelVersionOf?.(format.unpack(text).data),
    });
  }

  /** The store of one level, by the level's name. */
  of(level: string): Store<F> {
    const { saves, name, fields, opened } = this;
    // One that is no longer listed was opened before its level was renamed.
    if (!opened.has(level) || !saves.stores.has(`${name}:${level}`))
      opened.set(level, new Store(saves, `${name}:${level}`, fields, this.optionsFor(level)));
    return opened.get(level)!;
  }

  private optionsFor(level: string): StoreOptions<Data<F>> {
    const { describe, join, levelVersionOf } = this.options;
    const isCurrent = (data: Data<F>): boolean =>
      shortHash(levelVersionOf?.(data)) === levelHashes.get(level);
    return {
      ...this.options,
      describe: describe && ((data) => describe(data, titleWithFolder(level))),
      join:
        typeof join === 'function'
          ? (held, arrived) =>
              isCurrent(held) === isCurrent(arrived)
                ? join(held, arrived)
                : [held, arrived].find(isCurrent)
          : join,
    };
  }
}
