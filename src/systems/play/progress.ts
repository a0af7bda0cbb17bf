import type Phaser from 'phaser';
import { pluginsOf } from '../scenes';
import { save } from '../storage';
import { levelNames } from '../assets';
import { t, titleOf } from '../words';

/** A map named '1-castle.cellar' is a room of the level '1-castle'. */
export function levelOf(map: string): string {
  const level = map.replace(/\.[^.]*$/, '');
  return level !== map && levelNames.includes(level) ? level : map;
}

/** The maps that are not rooms. */
export function levels(): string[] {
  return levelNames.filter((map) => levelOf(map) === map);
}

export function bestMs(level: string): number | undefined {
  return Object.hasOwn(save.data.bestMs, level) ? save.data.bestMs[level] : undefined;
}

/** Returns whether this is a new best time. */
export function recordWin(level: string, ms: number): boolean {
  const before = bestMs(level);
  save.update(({ bestMs: times }) => {
    if (!Object.hasOwn(times, level) || ms < times[level]) times[level] = ms;
  });
  return bestMs(level) !== before;
}

/** Open up to one past the furthest win, so that a level added in between locks nothing. */
export function isUnlocked(level: string): boolean {
  const furthest = levels().findLastIndex((name) => bestMs(name) !== undefined);
  return levels().indexOf(level) <= furthest + 1;
}

export function nextUnfinished(): string {
  return levels().find((name) => bestMs(name) === undefined) ?? levels()[0];
}

export function levelAfter(level: string): string | undefined {
  return levels()[levels().indexOf(level) + 1];
}

/** '2-slow-down' is shown as '2  Slow down'. */
export function levelTitle(map: string): string {
  const level = levelOf(map);
  return `${levels().indexOf(level) + 1}  ${t(titleOf(level))}`;
}

/** A HUD's line: the level's title, and the key that pauses it or skips its replay. */
export function caption(scene: Phaser.Scene, map: string, isReplay: boolean): string {
  const { controls } = pluginsOf(scene);
  const parts = [levelTitle(map)];
  if (isReplay) parts.push(t('Replay'));
  if (controls.device !== 'touch') parts.push(t(isReplay ? '{confirm}: skip' : '{pause}: pause'));
  return controls.describe(parts.join('  ·  '));
}

/** To a hundredth of a second, so that a total is the sum of what was shown. */
export const asShown = (ms: number): number => Math.round(ms / 10) * 10;

export function formatTime(ms: number): string {
  const hundredths = asShown(ms) / 10;
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0');
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}
