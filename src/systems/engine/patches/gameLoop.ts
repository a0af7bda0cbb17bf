// Ordinary code reads the time from `game.loop`, and listens to the game's steps.
import Phaser from 'phaser';
import { wrap } from './wrap';

type Emitter = Phaser.Events.EventEmitter;

const { PRE_STEP, STEP, POST_STEP } = Phaser.Core.Events;

export const STEP_EVENTS: unknown[] = [PRE_STEP, STEP, POST_STEP];

/** Has each read of one of `game.loop`'s numbers go through `answer`. */
export function answerForLoop(
  game: Phaser.Game,
  name: string,
  answer: (real: number) => number,
): void {
  let real: number = Reflect.get(game.loop, name);
  Object.defineProperty(game.loop, name, {
    get: () => answer(real),
    set: (value) => (real = value),
  });
}

/** A listener for the game's steps goes to `present`, if there is one. It is removed from `all`. */
export function divertStepListeners(
  game: Phaser.Game,
  present: () => Emitter | undefined,
  all: () => Emitter[],
): void {
  type Args = Parameters<Emitter['on']>;
  for (const name of ['on', 'addListener', 'once'] as const) {
    wrap(game.events, name, (events, add, ...args: Args) =>
      STEP_EVENTS.includes(args[0]) && present()?.[name](...args) ? events : add(),
    );
  }
  for (const name of ['off', 'removeListener']) {
    wrap(game.events, name, (_, remove, ...args: Args) => {
      for (const emitter of all()) emitter.off(...args);
      return remove();
    });
  }
}
