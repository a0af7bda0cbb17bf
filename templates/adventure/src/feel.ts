import { tunable } from 'tickstart';

// Each number has a slider in the debug panel. Lengths are in metres, and speeds in metres a second.

export const hero = tunable('hero', {
  speed: { value: 5, min: 2, max: 10, step: 0.25 },
  /** How long one blow protects from the next. */
  safeMs: 1000,
});

export const slime = tunable('slime', {
  speed: { value: 2, min: 0.5, max: 5, step: 0.25 },
  sight: { value: 5, min: 1, max: 12, step: 0.5 },
  health: { value: 2, min: 1, max: 6, step: 1 },
});

export const blow = tunable('blow', {
  knockSpeed: 9,
  knockMs: 160,
  /** The whole game stands still for this long, so that a blow is felt. */
  freezeMs: 50,
});
