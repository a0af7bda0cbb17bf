// Runs before each test file. Starting Node and loading jsdom take longer than most files' tests
// do, so a worker goes on from file to file, and this undoes what the last one did to it.
import { createCanvas } from '@napi-rs/canvas';
import { createRequire } from 'node:module';

const UNDO = Symbol.for('undo the last test file');
globalThis[UNDO]?.();
delete globalThis[UNDO]; // or each file's record would keep the last one's game in memory

// With this, Vitest forgets every module and mock between files, and still keeps the worker.
globalThis.__vitest_worker__.config.isolate = true;

const objects = sharedObjects().map((owner) => [owner, Object.getOwnPropertyDescriptors(owner)]);
const timers = collectTimers();

globalThis[UNDO] = () => {
  globalThis.window?.close();
  for (const [owner, properties] of objects) restore(owner, properties);
  for (const timer of timers) clearTimeout(timer);
  forgetPhaser();
};

/** The globals, their prototypes, and the prototype that the contexts of all canvases share. */
function sharedObjects() {
  const globals = Object.values(Object.getOwnPropertyDescriptors(globalThis))
    .map(({ value }) => value)
    .filter((value) => Object(value) === value && value !== process);
  const prototypes = globals.flatMap(({ prototype }) => (prototype ? [prototype] : []));
  const context = createCanvas(1, 1).getContext('2d');
  return [...globals, ...prototypes, performance, Object.getPrototypeOf(context)];
}

/** What has been added under a symbol is a library's, which stays loaded. */
function restore(owner, properties) {
  for (const name of Object.getOwnPropertyNames(owner)) {
    if (!Object.hasOwn(properties, name)) delete owner[name];
  }
  // Defining a built-in again, even as it was, turns off some of V8's fast paths for good.
  for (const [name, old] of Object.entries(properties)) {
    const now = Object.getOwnPropertyDescriptor(owner, name);
    if (!Object.is(now?.value, old.value) || now?.get !== old.get)
      Object.defineProperty(owner, name, old);
  }
}

function collectTimers() {
  const started = [];
  for (const name of ['setTimeout', 'setInterval']) {
    const start = globalThis[name];
    globalThis[name] = (...args) => {
      const timer = start(...args);
      started.push(timer);
      return timer;
    };
  }
  return started;
}

function forgetPhaser() {
  const { cache } = createRequire(import.meta.url);
  for (const file in cache) if (/[\\/]phaser4?[\\/]dist[\\/]/.test(file)) delete cache[file];
}
