import type Phaser from 'phaser';
import { RunDriver } from '../../engine/loop';
import { sessionOf } from '../../engine/replay';
import { playedRun, screens } from '../scenes';
import { asRecorded } from './asRecorded';

// Clicks are stray until they have let up for this long, and never for longer than the second.
const [LULL_MS, LONGEST_MS] = [500, 1500];

/**
 * For a menu or button that is being made. If it has opened by itself over a game that is played
 * with the pointer, the first clicks were meant for the game. Returns whether one, now, is such.
 */
export function watchStrayClicks(scene: Phaser.Scene): () => boolean {
  const { game } = scene;
  const run = playedRun(game);
  const pointers = run && sessionOf(run)?.devices.pointers;
  // By the pause button, by a click in the game, or from another screen.
  const isAskedFor =
    Object(scene.sys.settings.data).isAskedFor ||
    pointers?.hasJustClicked ||
    game.scene.scenes.some((other) => screens.has(other) && other.sys.isSleeping());
  if (!run?.tick || !pointers?.isUsed() || isAskedFor)
    return () => asRecorded(scene, 'stray click', false);

  // A playtest has no frames, and a game that is paused has no ticks.
  const frameTime = (): number => RunDriver.outside(() => game.loop.time);
  const [frameMs, runMs] = [frameTime(), run.ms];
  let untilMs = LULL_MS;
  return () => {
    const ageMs = Math.max(frameTime() - frameMs, run.ms - runMs);
    const isStray = ageMs < untilMs;
    if (isStray) untilMs = Math.min(ageMs + LULL_MS, LONGEST_MS);
    return asRecorded(scene, 'stray click', isStray);
  };
}
