import type Phaser from 'phaser';
import { levelName, levelNames, levelPath } from '../../services/assets';
import { pluginsOf } from '../../services/plugins';
import { markOf, save } from '../../services/storage';
import { t, titleOf } from '../../services/words';

/** A map named '1-castle.cellar' is a room of the level '1-castle'. */
export function levelOf(map: string): string {
  if (!map.includes('.')) return map;
  // The level beside it comes first: the bare name may be another folder's, or nobody's.
  const levels = [levelPath(map), map].map((key) => levelName(key.replace(/\.[^./]*$/, '')));
  return levels.find((level) => level !== map && levelNames.includes(level)) ?? map;
}

/** The name of every level in playing order, without the maps that are rooms of one. */
export function levels(): string[] {
  return levelNames.filter((map) => levelOf(map) === map);
}

/** The player's best time in a level, or undefined if they have not won it. */
export function bestMs(level: string): number | undefined {
  const times = save.data.bestMs;
  return Object.hasOwn(times, level) ? times[level] : undefined;
}

/** Returns whether this is a new best time. */
export function recordWin(level: string, ms: number): boolean {
  const before = bestMs(level);
  save.offer({ bestMs: { [level]: ms }, levelMarks: markOf(level) });
  return bestMs(level) !== before;
}

/**
 * Returns whether the player may play a level. They may play every level up to the one after their
 * furthest win, so a level that you add in between locks nothing.
 */
export function isUnlocked(level: string): boolean {
  const times = save.data.bestMs;
  const furthest = levels().findLastIndex((name) => Object.hasOwn(times, name));
  return levels().indexOf(level) <= furthest + 1;
}

/**
 * Returns the first level that the player has not won, or the very first if they have won them all.
 * Use it for a menu's Play row.
 */
export function nextUnfinished(): string {
  return levels().find((name) => bestMs(name) === undefined) ?? levels()[0];
}

/** The next level in playing order, or undefined after the last. */
export function levelAfter(level: string): string | undefined {
  return levels()[levels().indexOf(level) + 1];
}

/** A level's number and title for the player: '2-slow-down' gives '2  Slow down'. */
export function levelTitle(map: string): string {
  const level = levelOf(map);
  return `${levels().indexOf(level) + 1}  ${t(titleOf(level))}`;
}

/**
 * Returns a line for a HUD. It has the level's title, and the key that pauses the game or, in a
 * replay, skips it.
 */
export function caption(scene: Phaser.Scene, map: string, isReplay: boolean): string {
  const { controls } = pluginsOf(scene);
  const parts = [levelTitle(map)];
  if (isReplay) parts.push(t('Replay'));
  if (controls.device !== 'touch') parts.push(t(isReplay ? '{confirm}: skip' : '{pause}: pause'));
  return controls.describe(parts.join('  ·  '));
}
