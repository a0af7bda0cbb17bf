import Phaser from 'phaser';
import { hooks, type Listener } from './hooks';
import { wrap } from './wrap';

/**
 * The prototype that all of Phaser's emitters share. Most of them do not extend
 * `Phaser.Events.EventEmitter`.
 */
export const emitters = (): Listener['emitter'] =>
  Object.getPrototypeOf(Phaser.Events.EventEmitter.prototype);

/** Tells `hooks.listening` of each listener that is added, since Phaser has no event for that. */
export function patchListeners(): void {
  for (const name of ['on', 'addListener', 'once']) {
    wrap(emitters(), name, (emitter, add, event: string, fn: Listener['fn'], context: unknown) => {
      hooks.listening?.({ emitter, event, fn, context });
      return add();
    });
  }
}

/**
 * Lets `around` decide when, and whether, each event reaches its listeners. For an event that it
 * holds back, `emit` still returns true.
 */
export function aroundEvents(
  emitter: Listener['emitter'],
  around: (event: string, args: unknown[], emit: () => void) => void,
): void {
  wrap(emitter, 'emit', (_, emit, event: string, ...args: unknown[]) => {
    let wasHeard: unknown = true;
    around(event, args, () => (wasHeard = emit()));
    return wasHeard;
  });
}

/** An object whose keys are the events that have listeners. `eventNames()` is too slow for every tick. */
export const eventsOf = (emitter: object): object => (emitter as { _events: object })._events;
