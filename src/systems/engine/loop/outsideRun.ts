import { RunDriver } from './RunDriver';

/**
 * Calls code that is no part of the game's play, such as an advert's or a portal's SDK, and returns
 * its result. That code has the browser's own clocks, timers, promises, random numbers and storage,
 * so it goes on while the game is paused, and nothing of it is recorded.
 */
export function outsideRun<Result>(code: () => Result): Result {
  return RunDriver.outside(code);
}
