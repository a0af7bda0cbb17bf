// During a replay, `localStorage` gives what the recorded run read, and stores nothing. All other
// code has the browser's own storage.
import { hooks } from './hooks';
import { wrap } from './wrap';

const NAMES = ['localStorage', 'sessionStorage'] as const;

type Methods = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'clear' | 'key'>;

/** The browser's own storage behind each stand-in. */
const originals = new WeakMap<object, Storage>();
let isBypassed = false;

const isWatched = (): boolean => !isBypassed && !!hooks.storage?.isWatching();

/** Runs code with the browser's own storage, so that nothing it reads is recorded or replayed. */
export function unwatched<Result>(code: () => Result): Result {
  const before = isBypassed;
  isBypassed = true;
  try {
    return code();
  } finally {
    isBypassed = before;
  }
}

export function patchStorage(): void {
  for (const name of NAMES) patchGetter(name);

  // A run may also use the browser's own storage object, if a menu has handed that to it.
  for (const method of ['getItem', 'setItem', 'removeItem', 'clear', 'key'] as const) {
    const { prototype } = window.Storage;
    const stock = prototype[method];
    wrap(prototype, method, (storage, _, ...args: unknown[]) => {
      const real = originals.get(storage) ?? storage;
      return Reflect.apply(isWatched() ? watchedMethods(real)[method] : stock, real, args);
    });
  }

  window.StorageEvent = new Proxy(window.StorageEvent, {
    construct(stock, [type, init], kind) {
      const storageArea = originals.get(init?.storageArea) ?? init?.storageArea;
      return Reflect.construct(stock, [type, { ...init, storageArea }], kind);
    },
  });
}

function patchGetter(name: (typeof NAMES)[number]): void {
  const stock = Object.getOwnPropertyDescriptor(window, name)!;
  let standIn: Storage | undefined;
  // The game's modules are about to run. One may keep storage in a constant, and use that in play.
  let isLoading = true;
  queueMicrotask(() => (isLoading = false));
  const get = (): Storage => {
    const real: Storage = stock.get?.call(window) ?? stock.value; // this throws where storage is blocked
    return real && (isWatched() || (isLoading && !isBypassed))
      ? (standIn ??= standInFor(real))
      : real;
  };
  // In a playtest, `globalThis` and `window` are different objects.
  for (const page of new Set([globalThis, window]))
    Object.defineProperty(page, name, { get, configurable: true });
}

const nameOf = (real: Storage): string =>
  NAMES.find((name) => unwatched(() => window[name]) === real)!;

function read<Value>(name: string, live: () => Value): Value {
  if (!isWatched()) return live();
  return JSON.parse(hooks.storage!.read(name, JSON.stringify(unwatched(live))));
}

const keysOf = (real: Storage): string[] => read(nameOf(real), () => Object.keys(real));

function watchedMethods(real: Storage): Methods {
  const name = nameOf(real);
  const write = (key: string, text: string | null): void => {
    if (!hooks.storage!.write(`${name}.${key}`, JSON.stringify(text))) return;
    unwatched(() => (text === null ? real.removeItem(key) : real.setItem(key, text)));
  };
  return {
    getItem: (key) => read(`${name}.${key}`, () => real.getItem(key)),
    setItem: (key, value) => write(key, String(value)),
    removeItem: (key) => write(key, null),
    clear: () => keysOf(real).forEach((key) => write(key, null)),
    key: (index) => keysOf(real)[index] ?? null,
  };
}

/** Only a proxy can see `localStorage.gold = 5` and `Object.keys(localStorage)`. */
function standInFor(real: Storage): Storage {
  const prototype: Storage = Object.getPrototypeOf(real);
  const isItem = (key: string | symbol): key is string =>
    typeof key === 'string' && !(key in prototype);

  const standIn = new Proxy<Storage>(Object.create(prototype), {
    get(_, key) {
      if (key === 'length') return keysOf(real).length;
      return isItem(key) ? (real.getItem(key) ?? undefined) : Reflect.get(real, key);
    },
    set(_, key, value) {
      real.setItem(String(key), value);
      return true;
    },
    deleteProperty(_, key) {
      real.removeItem(String(key));
      return true;
    },
    has: (_, key) => (isItem(key) ? real.getItem(key) !== null : key in prototype),
    ownKeys: () => keysOf(real),
    getOwnPropertyDescriptor(_, key) {
      const value = isItem(key) ? real.getItem(key) : null;
      if (value !== null) return { value, configurable: true, enumerable: true, writable: true };
    },
  });
  originals.set(standIn, real);
  return standIn;
}
