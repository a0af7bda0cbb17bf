import { tunable } from 'tickstart';

/** How the hero moves, in metres and seconds. Each number has a slider in the debug panel. */
export const feel = tunable('player', {
  runSpeed: { value: 6, min: 2, max: 12, step: 0.25 },
  acceleration: { value: 70, min: 10, max: 200, step: 5 },
  climbSpeed: { value: 4, min: 1, max: 10, step: 0.25 },
  jumpSpeed: { value: 17.5, min: 10, max: 28, step: 0.25 },
  gravity: { value: 55, min: 20, max: 100, step: 1 },
  /** A jump pressed this long before landing still counts. */
  bufferMs: { value: 120, min: 0, max: 300, step: 10 },
  /** So does one pressed this long after running off an edge: coyote time. */
  coyoteMs: { value: 100, min: 0, max: 300, step: 10 },
});
