import type Phaser from 'phaser';

/** The game's event for a call of `mark`. The listener gets the mark's name. */
export const MARKED = 'tickstart:marked';

/**
 * Marks an event of your own, such as a purchase, for `npm run report` to count and to show on the map.
 * Call it from a fixed-step scene or its entities. It records nothing, and does nothing in a release:
 * the report hears it as it plays the run again, so a mark that you add later finds earlier runs too.
 */
export function mark(scene: Phaser.Scene, name: string): void {
  if (import.meta.env?.DEV) scene.sys.game.events.emit(MARKED, name);
}
