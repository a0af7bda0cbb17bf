import { hooks } from './hooks';

const originals = new WeakMap<Storage, Storage>();

/** The browser's own, which no replay sees into. */
export const unwatched = (storage: Storage): Storage => originals.get(storage) ?? storage;

/** A replay reads what its run read, and stores nothing. */
export function patchStorage(): void {
  const standIns = new WeakMap<Storage, Storage>();
  for (const name of ['localStorage', 'sessionStorage']) {
    const { get, value } = Object.getOwnPropertyDescriptor(window, name)!;
    const watched = (): Storage => {
      const real: Storage = get?.call(window) ?? value; // this throws where storage is blocked
      // Its listener may compare `storageArea` with this.
      if (!real || window.event?.type === 'storage') return real;
      if (!standIns.has(real)) standIns.set(real, standIn(name, real));
      return standIns.get(real)!;
    };
    for (const page of new Set([globalThis, window]))
      Object.defineProperty(page, name, { get: watched, configurable: true });
  }
}

function standIn(name: string, real: Storage): Storage {
  const read = <Value>(what: string, live: Value): Value =>
    hooks.storage ? JSON.parse(hooks.storage.read(name + what, JSON.stringify(live))) : live;
  const keys = (): string[] => read('', Object.keys(real));
  const getItem = (key: string): string | null => read(`.${key}`, real.getItem(key));
  const write = (key: string, text: string | null): void => {
    if (hooks.storage?.write(`${name}.${key}`, JSON.stringify(text)) === false) return;
    if (text === null) real.removeItem(key);
    else real.setItem(key, text);
  };
  const methods = {
    getItem,
    setItem: (key: string, value: unknown) => write(key, String(value)),
    removeItem: (key: string) => write(key, null),
    clear: () => keys().forEach((key) => write(key, null)),
    key: (index: number) => keys()[index] ?? null,
    get length(): number {
      return keys().length;
    },
  };
  const isItem = (key: string | symbol): key is string =>
    typeof key === 'string' && !(key in methods);

  // For `localStorage.gold = 5` and `Object.keys(localStorage)`.
  const storage = new Proxy(Object.create(Object.getPrototypeOf(real)) as Storage, {
    get: (_, key) => (isItem(key) ? (getItem(key) ?? undefined) : Reflect.get(methods, key)),
    set: (_, key, value) => (write(String(key), String(value)), true),
    deleteProperty: (_, key) => (write(String(key), null), true),
    has: (_, key) => (isItem(key) ? getItem(key) !== null : key in methods),
    ownKeys: keys,
    getOwnPropertyDescriptor(_, key) {
      const value = isItem(key) ? getItem(key) : null;
      if (value !== null) return { value, configurable: true, enumerable: true, writable: true };
    },
  });
  originals.set(storage, real);
  return storage;
}
