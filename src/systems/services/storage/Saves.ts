import { unwatched } from '../../engine/patches';
import { gameOptions } from '../settings';
import type { Fields } from './Format';
import { idOf } from './json';
import { besideName, besideWhich, isNote, setAsideName } from './names';
import type { Versions } from './Versions';

/** The game's event for a change that another tab has saved. */
export const SAVED_ELSEWHERE = 'saved-elsewhere';

/** Stores of one kind whose names begin alike, and which are opened as they are needed. */
export interface Family {
  readonly prefix: string;
  readonly isForShow: boolean;
  /** False for a store of the game's own that only happens to be named like one of these. */
  has(name: string): boolean;
  open(name: string): Versions<Fields>;
  /** The version of the level that a store's text was made on, if it says. */
  levelVersionIn(text: string): string | undefined;
}

/**
 * One game's part of `localStorage`, which all its stores share. Whatever the browser refuses to
 * store is kept in memory.
 *
 * Each key starts with `GAME_ID` and a colon. A store's value is `{ version, data }`, where
 * `version` is one more than its number of migrations. The rest of a key is one of these:
 *
 * - `save`, `journey-1`, `ghost:LEVEL` or a name of yours is a store.
 * - `STORE:other-ID` is a second version, which is kept until the player picks one.
 * - `STORE:set-aside-N` is a damaged value.
 * - `STORE:version-N` is this build's data, while the store's own key holds that of a newer build.
 * - `save:undo-load` is what each loaded progress file has changed.
 */
export class Saves {
  /** @internal What the player has yet to be told. */
  readonly notices: string[] = [];
  /** @internal The last store that was made under each name. */
  readonly stores = new Map<string, Versions<Fields>>();
  /** @internal */
  readonly families: Family[] = [];
  /** @internal How often progress has been changed from outside play, as by a file or another tab. */
  arrivals = 0;

  private readonly told = new Set<string>();
  /** What storage has refused so far, with null for a removal. Each write tries all of it again. */
  private readonly unsaved = new Map<string, string | null>();
  /** What storage held when this tab last read or wrote it. It stands in while storage is blocked. */
  private readonly known = new Map<string, string>();
  /** Unreadable text that must be copied before its key is written. */
  private readonly uncopied = new Map<string, string>();

  /** @internal With no id, it is the game's. */
  constructor(private readonly ownId?: string) {}

  /** `GAME_ID`. All itch.io games share one localStorage, so every key starts with this. */
  get gameId(): string {
    return this.ownId ?? gameOptions.GAME_ID;
  }

  /** @internal */
  read(name: string): string | null {
    if (this.unsaved.has(name)) return this.unsaved.get(name) ?? null;
    const text = this.stored(name);
    if (text === null) this.known.delete(name);
    else if (text !== undefined) this.known.set(name, text);
    return this.known.get(name) ?? null;
  }

  /** @internal */
  names(): string[] {
    const start = this.key('');
    const keys =
      this.access((storage) => Object.keys(storage)) ??
      [...this.known.keys()].map((name) => start + name);
    const stored = keys
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
    return [...new Set([...stored, ...this.unsaved.keys()])].filter(
      (name) => this.unsaved.get(name) !== null,
    );
  }

  /** @internal */
  write(name: string, text: string): void {
    this.unsaved.set(name, text);
    this.flush();
  }

  /** @internal It stays in storage until every write before it is there too. */
  remove(name: string): void {
    this.read(name); // so that it is not removed if another tab writes it meanwhile
    this.unsaved.set(name, null);
    this.flush();
  }

  /** @internal Keeps a second version of a store, until the player picks one. */
  keepBeside(name: string, text: string): void {
    this.write(besideName(name, idOf(text)), text);
    this.tell(
      'There are two versions of your progress. Both are kept, and Settings lets you choose.',
    );
  }

  /** @internal Moves what could not be read to a key of its own, and puts `replacement` in its place. */
  setAside(name: string, text: string, replacement: string): void {
    this.uncopied.set(name, text);
    this.write(name, replacement);
    this.tell('Some saved data is damaged, and has been set aside.');
  }

  /**
   * @internal If storage has changed under a write that is waiting, gives that write back, with the
   * text that it was made from.
   */
  takeBack(name: string): { text: string; base?: string } | undefined {
    const [text, base] = [this.unsaved.get(name), this.known.get(name)];
    if (text === undefined || (this.stored(name) ?? base) === base) return;
    this.unsaved.delete(name);
    return text === null ? undefined : { text, base };
  }

  /** @internal The store of this name, if the game has declared one. */
  storeNamed(name: string): Versions<Fields> | undefined {
    return this.stores.get(name) ?? this.familyOf(name)?.open(name);
  }

  /** @internal */
  familyOf(name: string): Family | undefined {
    return this.families.find((family) => family.has(name));
  }

  /** @internal Takes in another tab's change to a key of localStorage. Returns whether it was the game's. */
  hear(key: string | null): boolean {
    if (!key?.startsWith(this.key(''))) return false;
    const store = this.storeAt(key.slice(this.key('').length));
    store?.hear();
    this.arrivals++;
    return true;
  }

  /** @internal Tries again to store all that is waiting. */
  flush(): void {
    for (const name of [...this.unsaved.keys()]) this.settleClash(name);
    // Those that are for show go last, into whatever room is left.
    const names = [...this.unsaved.keys()].sort((a, b) => +this.isForShow(a) - +this.isForShow(b));
    for (const name of names) this.tryToStore(name);
    // What is removed may have moved to one of those.
    if ([...this.unsaved.values()].some((text) => text !== null)) return;
    for (const name of [...this.unsaved.keys()]) {
      this.access((storage) => {
        storage.removeItem(this.key(name));
        this.unsaved.delete(name);
        this.known.delete(name);
      });
    }
  }

  /** @internal Each message comes once. */
  tell(message: string): void {
    if (!this.told.has(message)) this.notices.push(message);
    this.told.add(message);
  }

  /** A write that has waited must not go over what another tab has stored meanwhile. */
  private settleClash(name: string): void {
    const store = this.storeAt(name);
    if (store && this.unsaved.get(name) !== null) return store.refresh();
    if (isNote(name)) return;
    const waiting = this.takeBack(name);
    if (waiting && waiting.text !== this.stored(name))
      this.keepBeside(besideWhich(name) ?? name, waiting.text);
  }

  private tryToStore(name: string): void {
    const [text, unreadable] = [this.unsaved.get(name), this.uncopied.get(name)];
    if (typeof text !== 'string') return;
    if (unreadable !== undefined && !this.put(this.nameOfCopy(name, unreadable), unreadable))
      return;
    this.uncopied.delete(name);
    if (!this.put(name, text)) return;
    this.unsaved.delete(name);
    this.known.set(name, text);
  }

  private nameOfCopy(name: string, text: string): string {
    let n = 1;
    while ((this.read(setAsideName(name, n)) ?? text) !== text) n++;
    return setAsideName(name, n);
  }

  /** If there is no room, stores that are for show move to memory one by one. They stay if that is not enough. */
  private put(name: string, text: string): boolean {
    const moved = new Map<string, string>();
    const isStored = this.access((storage) => {
      const others = this.isForShow(name) ? [] : this.names().filter((it) => this.isForShow(it));
      for (;;) {
        try {
          storage.setItem(this.key(name), text);
          return true;
        } catch (error) {
          const other = others.pop();
          if (other === undefined || (error as Error).name !== 'QuotaExceededError') {
            for (const [movedName, movedText] of moved)
              storage.setItem(this.key(movedName), movedText);
            throw error;
          }
          const otherText = storage.getItem(this.key(other));
          if (otherText === null || this.unsaved.has(other)) continue;
          storage.setItem(this.key(other), otherText); // storage that refuses all would not take it back
          moved.set(other, otherText);
          storage.removeItem(this.key(other));
        }
      }
    });
    if (!isStored) return false;
    for (const [movedName, movedText] of moved) {
      this.unsaved.set(movedName, movedText);
      this.known.delete(movedName);
      this.tell(
        'Storage is full. Some progress will last only until you close the game, unless you save it to a file in Settings.',
      );
    }
    return true;
  }

  private isForShow(name: string): boolean {
    return (this.stores.get(name)?.options ?? this.familyOf(name))?.isForShow ?? false;
  }

  private storeAt(name: string): Versions<Fields> | undefined {
    return [...this.stores.values()].find((store) => store.key === name);
  }

  /** Undefined while storage is blocked. */
  private stored(name: string): string | null | undefined {
    return this.access((storage) => storage.getItem(this.key(name)));
  }

  private key(name: string): string {
    return `${this.gameId}:${name}`;
  }

  private access<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return unwatched(() => use(window.localStorage)); // even naming it can throw
    } catch {
      this.tell('Storage is blocked or full. Progress will last until you close the game.');
      return undefined;
    }
  }
}
