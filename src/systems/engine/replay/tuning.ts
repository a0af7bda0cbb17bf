// The tunable numbers that a run reads. Only the dev server and playtests call this, so a release
// neither records them nor takes them from a replay.
import { RunDriver } from '../loop';
import type { Recording, Replay } from './format';
import { Observed } from './Observed';

/** What this needs of a run's session. */
interface Played {
  run: RunDriver;
  playback?: { replay: Replay };
  isStrangers: boolean;
}

type Tuning = NonNullable<Recording['tuning']>;

const numbersOf = new WeakMap<RunDriver, Observed<number>>();
/** For each number that has been read, whether that has ever been in play. */
const readInPlay = new Map<string, boolean>();
let followsReplays = false;

/**
 * From now on, a playback has the numbers that it was recorded with. That is for the debug panel
 * alone: a test, or a run that someone has shared, must play with the numbers that the game ships.
 */
export function followRecordedTuning(): void {
  followsReplays = true;
}

export const tuningIn = (replay?: Replay): Tuning =>
  (replay?.version !== 1 && replay?.tuning) || {};

/** Call as a run begins. */
export function recordTuning(session: Played): void {
  const { run } = session;
  const now = (): { tick: number; recorded?: Tuning } => {
    const replay = followsReplays && !session.isStrangers ? session.playback?.replay : undefined;
    return { tick: run.tick, recorded: replay?.version === 1 ? undefined : replay?.tuning };
  };
  numbersOf.set(run, new Observed(now));
}

/** The value that the code which is running should get, where `live` is the slider's. */
export function readTuned(name: string, live: number): number {
  const run = RunDriver.inside;
  const isInPlay = run ? !run.loading : RunDriver.all.size > 0;
  if (isInPlay || !readInPlay.has(name)) readInPlay.set(name, isInPlay);
  return (run && numbersOf.get(run))?.read(name, live) ?? live;
}

/** Whether a number has been read as a scene or a file started, and never since. */
export const isReadOnlyAtStart = (name: string): boolean => readInPlay.get(name) === false;

/** The part of a run's recording that holds its numbers. A game that has none does without it. */
export function recordedTuning(run: RunDriver): Pick<Recording, 'tuning'> {
  const tuning = numbersOf.get(run)?.noted ?? {};
  return Object.keys(tuning).length > 0 ? { tuning } : {};
}

/** A sentence for each number that a playback has read at another value than its recording did. */
export function describeTuning(run: RunDriver, replay: Replay): string[] {
  const listed = (changes: Tuning[string] = []): string =>
    changes
      .filter(([tick]) => tick <= run.tick)
      .map(([tick, , value], i) => (i === 0 ? `${value}` : `${value} from tick ${tick}`))
      .filter((_, i, { length }) => i === 0 || i === length - 1)
      .join(' and then ');
  return Object.entries(recordedTuning(run).tuning ?? {}).flatMap(([name, changes]) => {
    const [then, now] = [listed(tuningIn(replay)[name]), listed(changes)];
    return then && then !== now
      ? `It was recorded with ${name} at ${then}, which is now ${now}.`
      : [];
  });
}
