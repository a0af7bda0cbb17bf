// Games read the time from `game.loop`, and listen to the game's steps. These patches let a run
// answer with its own ticks.
import Phaser from 'phaser';
import { wrap } from './wrap';

type Emitter = Phaser.Events.EventEmitter;

const { PRE_STEP, STEP, POST_STEP } = Phaser.Core.Events;

export const STEP_EVENTS: unknown[] = [PRE_STEP, STEP, POST_STEP];

/** Makes one of the numbers of `game.loop` read as whatever `answer` gives for its real value. */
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

/**
 * Adds each new listener for the game's steps to the emitter that `present` gives, if it gives one.
 * Removing a listener takes it off every emitter in `all` too.
 */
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
