import { levelNames } from '../../services/assets';
import { isObject, isSame, levelOfGhost } from '../../services/storage';
import { formatTime, t, titleOf } from '../../services/words';
import { hasTimes, timesIn } from './load';
import { presentProgress, type Progress } from './progress';

export type Change = [what: string, how: string];

const NONE = '—';

/** What would be different with `next` in the place of the present progress, in the player's words. */
export function changesTo(next: Progress): Change[] {
  const now = presentProgress();
  const changes: Change[] = [];
  const compare = <T>(what: string, from: T, to: T, show?: (value: T) => string): void => {
    if (!isSame(from, to))
      changes.push([what, show ? `${show(from)}  ›  ${show(to)}` : t('Changes')]);
  };

  const [times, nextTimes] = [now, next].map(timesIn);
  const title = (level: string): string => level.replace(/[^/]*$/, () => t(titleOf(level)));
  for (const level of new Set([...levelNames, ...keysOf(times, nextTimes)]))
    compare(title(level), times.get(level), nextTimes.get(level), (ms) =>
      ms === undefined ? NONE : formatTime(ms),
    );
  // A ghost goes with its time, and is worth a line only where that stays.
  for (const name of keysOf(now.ghosts, next.ghosts)) {
    const level = levelOfGhost(name);
    if (times.get(level) === nextTimes.get(level))
      compare(
        t('{{level}}: ghost', { level: title(level) }),
        now.ghosts.get(name),
        next.ghosts.get(name),
      );
  }

  const settings = settingNames();
  const [fields, nextFields] = [now, next].map(
    ({ data }) => new Map<string, unknown>(Object.entries(data)),
  );
  const own = keysOf(fields, nextFields).filter((field) => !settings.has(field));
  for (const field of own) {
    if (field === 'levelMarks' || (field === 'bestMs' && hasTimes(next))) continue;
    const values = [fields.get(field), nextFields.get(field)];
    compare(t(titleOf(field)), values[0], values[1], values.some(isObject) ? undefined : showValue);
  }
  for (const name of keysOf(now.others, next.others))
    compare(t(titleOf(name)), now.others.get(name), next.others.get(name));
  for (const [field, name] of settings) {
    const [from, to] = [fields.get(field), nextFields.get(field)];
    const percent = (share: unknown): string => `${Math.round(Number(share) * 100)}%`;
    compare(
      name,
      from,
      to,
      typeof from === 'number' ? percent : isObject(from) ? undefined : showValue,
    );
  }
  return changes;
}

const keysOf = (...maps: Map<string, unknown>[]): string[] => [
  ...new Set(maps.flatMap((map) => [...map.keys()])),
];

const showValue = (value: unknown): string =>
  typeof value === 'boolean' ? t(value ? 'On' : 'Off') : `${value ?? NONE}`.slice(0, 12);

const settingNames = (): Map<string, string> =>
  new Map([
    ['master', t('Volume')],
    ['music', t('Music')],
    ['effects', t('Effects')],
    ['reducedMotion', t('Reduced motion')],
    ['language', t('Language')],
    ['bindings', t('Keys and buttons')],
  ]);
