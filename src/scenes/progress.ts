import { save } from '../save';
import { levelNames } from '../systems/assets';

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
  const furthest = levelNames.findLastIndex((name) => bestMs(name) !== undefined);
  return levelNames.indexOf(level) <= furthest + 1;
}

export function nextUnfinished(): string {
  return levelNames.find((name) => bestMs(name) === undefined) ?? levelNames[0];
}

export function levelAfter(level: string): string | undefined {
  return levelNames[levelNames.indexOf(level) + 1];
}

/** '2-slow-down' is shown as '2  Slow down'. */
export function levelTitle(level: string): string {
  const words = level.replace(/^\d+[-_ .]+/, '').replace(/[-_]/g, ' ');
  return `${levelNames.indexOf(level) + 1}  ${words.replace(/^./u, (first) => first.toUpperCase())}`;
}

export function formatTime(ms: number): string {
  const hundredths = Math.round(ms / 10);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0');
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}
