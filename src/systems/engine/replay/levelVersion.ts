/**
 * Whether two of a level's `version`s are the same. Ghosts and replays from before 0.3.0 hold
 * only its `hash`, which is the part before the plus.
 */
export const isSameLevel = (a = '', b = ''): boolean =>
  a === b || a.startsWith(`${b}+`) || b.startsWith(`${a}+`);
