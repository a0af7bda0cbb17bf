import { unwatched } from '../../engine/patches';
import { gameOptions } from '../settings';
import type { Fields } from './Format';
import type { Store } from './Store';

/** The game's event for a change that another tab has saved. */
export const SAVED_ELSEWHERE = 'saved-elsewhere';

/** How the name of a spare store begins. */
export const spareKind = (name: string): string | undefined =>
  gameOptions.stores.spare.find((start) => name.startsWith(start));

/** Such a store is no part of play, and gives up its room to any other. */
export const isSpare = (name: string): boolean => spareKind(name) !== undefined;

const nthCopy = (name: string, n: number): string => `${name}:set-aside-${n}`;

/** One game's corner of localStorage. What the browser will not keep is kept in memory. */
export class Saves {
  /** What the player has yet to be told. */
  readonly notices: string[] = [];
  /** The last store that was made under each name. */
  readonly stores = new Map<string, Store<Fields>>();

  private readonly told = new Set<string>();
  /** What storage has refused so far. Each write tries all of it again. */
  private readonly unsaved = new Map<string, string>();
  /** What storage held when this tab last read or wrote it. */
  private readonly known = new Map<string, string>();
  /** Unreadable text that must be copied before its key is written. */
  private readonly uncopied = new Map<string, string>();

  /** All itch.io games share one localStorage, so every key starts with the game's id. */
  constructor(public gameId: string) {}

  read(name: string): string | null {
    const text = this.unsaved.get(name) ?? this.stored(name) ?? null;
    if (text !== null && !this.unsaved.has(name)) this.known.set(name, text);
    return text;
  }

  names(): string[] {
    const keys = this.access((storage) => Object.keys(storage)) ?? [];
    const stored = keys.filter((key) => key.startsWith(this.key('')));
    return [
      ...new Set([...stored.map((key) => key.slice(this.key('').length)), ...this.unsaved.keys()]),
    ];
  }

  /** Returns whether the text will outlast the page. */
  write(name: string, text: string): boolean {
    this.unsaved.set(name, text);
    this.flush();
    return !this.unsaved.has(name);
  }

  remove(name: string): void {
    this.unsaved.delete(name);
    this.access((storage) => storage.removeItem(this.key(name)));
  }

  /**
   * If storage has changed under a write that is waiting, gives that write back, with the text
   * that it was made from. It must be laid over what is there now.
   */
  takeBack(name: string): { text: string; base?: string } | undefined {
    const [text, base] = [this.unsaved.get(name), this.known.get(name)];
    if (text === undefined || (this.stored(name) ?? base) === base) return;
    this.unsaved.delete(name);
    return { text, base };
  }

  /** The store that a key of localStorage belongs to. */
  storeAt(key: string | null): Store<Fields> | undefined {
    return [...this.stores.values()].find((store) => this.key(store.key) === key);
  }

  flush(): void {
    for (const name of [...this.unsaved.keys()]) this.storeAt(this.key(name))?.refresh();
    // Those that are spare go last, into whatever room is left.
    const waiting = [...this.unsaved].sort(([a], [b]) => Number(isSpare(a)) - Number(isSpare(b)));
    for (const [name, text] of waiting) {
      const old = this.uncopied.get(name);
      if (old !== undefined && !this.put(this.nameOfCopy(name, old), old)) continue;
      this.uncopied.delete(name);
      if (!this.put(name, text)) continue;
      this.unsaved.delete(name);
      this.known.set(name, text);
    }
  }

  /** Moves what could not be read to a key of its own, and puts `replacement` in its place. */
  setAside(name: string, text: string, replacement: string): void {
    this.uncopied.set(name, text);
    this.write(name, replacement);
  }

  /** The names of what has been set aside from a store, the oldest first. */
  copiesOf(name: string): string[] {
    const copies: string[] = [];
    for (let n = 1; this.read(nthCopy(name, n)) !== null; n++) copies.push(nthCopy(name, n));
    return copies;
  }

  /** Each message comes once. */
  tell(message: string): void {
    if (!this.told.has(message)) this.notices.push(message);
    this.told.add(message);
  }

  private nameOfCopy(name: string, text: string): string {
    const copies = this.copiesOf(name);
    return copies.find((copy) => this.read(copy) === text) ?? nthCopy(name, copies.length + 1);
  }

  /** If there is no room, spare stores make way one by one, and come back if that is not enough. */
  private put(name: string, text: string): boolean {
    const stored = this.access((storage) => {
      const others = isSpare(name) ? [] : this.names().filter(isSpare);
      const removed: [string, string][] = [];
      for (;;) {
        try {
          storage.setItem(this.key(name), text);
          return true;
        } catch (error) {
          const other = others.pop();
          if (other === undefined || (error as Error).name !== 'QuotaExceededError') {
            for (const [key, spare] of removed) storage.setItem(key, spare);
            throw error;
          }
          const spare = storage.getItem(this.key(other));
          if (spare === null) continue;
          storage.setItem(this.key(other), spare); // storage that refuses all would not take it back
          removed.push([this.key(other), spare]);
          storage.removeItem(this.key(other));
        }
      }
    });
    return stored ?? false;
  }

  private stored(name: string): string | null | undefined {
    return this.access((storage) => storage.getItem(this.key(name)));
  }

  private key(name: string): string {
    return `${this.gameId}:${name}`;
  }

  private access<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(unwatched(window.localStorage)); // even naming it can throw
    } catch {
      this.tell('Storage is blocked or full. Progress will last until you close the game.');
      return undefined;
    }
  }
}
