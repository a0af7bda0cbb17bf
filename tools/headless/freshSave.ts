import { saves } from '../../src/systems/services/storage/index.ts';

/** Notes what the save, every store and localStorage hold now. Returns a function that puts all of it back. */
export function rememberProgress(): () => void {
  const held = new Map([...saves.stores].map(([name, store]) => [name, store.current().data]));
  const stored = Object.entries<string>(localStorage);
  return () => {
    // A store outlives storage that is wiped, so each has to be told.
    for (const [name, store] of saves.stores) {
      store.replace(structuredClone(held.get(name)) ?? store.format.blank(), [store.current()]);
    }
    localStorage.clear();
    for (const [key, text] of stored) localStorage.setItem(key, text);
  };
}
