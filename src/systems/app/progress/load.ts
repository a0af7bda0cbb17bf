// What loading a file makes of a player's progress, and how that is undone.
import { isObject, levelOfGhost, save, saves, undoKey } from '../../services/storage';
import { isCurrent, readGhost } from './ghosts';
import {
  fromTexts,
  presentProgress,
  putProgress,
  toTexts,
  type Progress,
  type Texts,
} from './progress';

interface Load {
  before: Texts;
  after: Texts;
}

/** False for a game that has put a `bestMs` of another kind in the stock one's place. */
export const hasTimes = ({ data: { bestMs } }: Progress): boolean =>
  isObject(bestMs) &&
  !Array.isArray(bestMs) &&
  Object.values(bestMs).every((ms) => typeof ms === 'number');

export const timesIn = (progress: Progress): Map<string, number> =>
  new Map(hasTimes(progress) ? Object.entries(progress.data.bestMs) : []);

/** Each level keeps its better time, with that time's ghost. All else is as the file has it. */
export function afterLoad(file: Progress): Progress {
  const now = presentProgress();
  const [mine, theirs] = [now, file].map(timesIn);
  const times = new Map(mine);
  for (const [level, ms] of theirs) times.set(level, Math.min(ms, mine.get(level) ?? ms));

  const ghosts = new Map<string, string>();
  for (const name of new Set([...now.ghosts.keys(), ...file.ghosts.keys()])) {
    const level = levelOfGhost(name);
    const timed = times.has(level) ? level : level.replace(/\.[^.]*$/, ''); // a room has its level's
    const [best, myTime, theirTime] = [times, mine, theirs].map((it) => it.get(timed));
    const msOf = (text: string): number => readGhost(text)?.ms ?? Infinity;
    const [own, other] = [now, file].map((side) => side.ghosts.get(name));
    // Where the faster run was on a level that has changed since, a slower ghost is all there is.
    const stands = (text: string | undefined, time: number | undefined, rival?: string): boolean =>
      time === best || (!!rival && !isCurrent(rival, level) && isCurrent(text, level));
    const isBacked = times.size === 0 || theirTime !== undefined;
    const [ghost] = [
      stands(own, myTime, other) && own,
      isBacked && stands(other, theirTime, own) && other,
    ]
      .flatMap((text) => text || [])
      .sort((a, b) => +isCurrent(b, level) - +isCurrent(a, level) || msOf(a) - msOf(b));
    if (ghost) ghosts.set(name, ghost);
  }

  const levelMarks = { ...file.data.levelMarks, ...now.data.levelMarks };
  return {
    data: {
      ...file.data,
      ...(times.size > 0 && { bestMs: Object.fromEntries(times), levelMarks }),
    },
    ghosts,
    others: new Map([...now.others, ...file.others]),
  };
}

export function load(file: Progress): void {
  const after = afterLoad(file);
  keepLoads([...pastLoads(), { before: toTexts(presentProgress()), after: toTexts(after) }]);
  putProgress(after);
}

/** As it was before the last load, but for what the player has done since. */
export function afterUndo(): Progress {
  const now = presentProgress();
  const last = pastLoads().at(-1);
  if (!last) return now;
  const [before, after] = [last.before, last.after].map(fromTexts);
  const restore = (part: 'ghosts' | 'others'): Map<string, string> => {
    const texts = new Map(now[part]);
    for (const name of new Set([...before[part].keys(), ...after[part].keys()])) {
      const old = before[part].get(name);
      if (texts.has(name) && texts.get(name) !== after[part].get(name)) continue;
      if (old === undefined) texts.delete(name);
      else texts.set(name, old);
    }
    return texts;
  };
  return {
    data: save.format.merge(after.data, before.data, now.data),
    ghosts: restore('ghosts'),
    others: restore('others'),
  };
}

export function undo(): void {
  putProgress(afterUndo());
  keepLoads(pastLoads().slice(0, -1));
}

/** The oldest first. */
function pastLoads(): Load[] {
  try {
    return [...JSON.parse(saves.read(undoKey()) ?? '[]')];
  } catch {
    return [];
  }
}

function keepLoads(loads: Load[]): void {
  if (loads.length > 0) saves.write(undoKey(), JSON.stringify(loads));
  else saves.remove(undoKey());
}
