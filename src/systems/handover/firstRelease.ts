import type { Handover } from '.';

/** A game from the first release hands over nothing, so its names and ways are the defaults. */
export const FIRST_RELEASE: Handover = {
  tileShapes: false,
};
