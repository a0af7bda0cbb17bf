import { whyUnsafe } from '../../../src/systems/app/codes/index.ts';
import { isLeaving, type RunDriver } from '../../../src/systems/engine/loop/index.ts';
import { sessionOf, type Replay } from '../../../src/systems/engine/replay/index.ts';
import { MARKED } from '../../../src/systems/services/sharing/index.ts';
import { describeCrash, placeOfCrash } from '../../faults.ts';
import { showLastMoment } from '../../headless/check.ts';
import { failed, type Crash, type Findings } from '../findings.ts';
import { judge } from './judge.ts';
import type { Stage, Thrown } from './Stage.ts';
import { Stints } from './Stints.ts';
import { Tracks } from './Tracks.ts';

/** A game may put a number that is never the same in a mark's name. */
const MOST_EVENT_NAMES = 200;
const OTHER_EVENTS = '(others)';

/** Plays a run again, and says what happened in it. `saysItCrashed` is its player's word. */
export async function examine(
  stage: Stage,
  replay: Replay,
  saysItCrashed: boolean,
): Promise<Findings> {
  const refusal = whyUnsafe(stage.game, replay);
  if (refusal) return failed(refusal);

  const stints = new Stints();
  const tracks = new Tracks(replay);
  const events = new Map<string, number>();
  /** The game's marks since the last look. They are placed where the tick leaves the player. */
  const heard: string[] = [];
  const hear = (name: unknown): void => void heard.push(String(name));
  let divergence = '';
  let isEndedByGame = false;

  const look = (run: RunDriver): boolean => {
    const session = sessionOf(run)!;
    const { tick } = session.played!;
    if (!run.ended || stints.all.length === 0) {
      stints.look(run, tick);
      tracks.look(run, stints, tick);
    }
    for (const given of heard.splice(0)) {
      const name = events.has(given) || events.size < MOST_EVENT_NAMES ? given : OTHER_EVENTS;
      events.set(name, (events.get(name) ?? 0) + 1);
      tracks.mark('own', tick, name);
    }
    divergence = session.divergence;
    return !divergence;
  };

  const finish = async (run: RunDriver): Promise<void> => {
    const session = sessionOf(run)!;
    if (session.played!.tick < replay.ticks) session.diverge();
    divergence = session.divergence;
    isEndedByGame = run.ended || isLeaving(run.scene);
    if (!divergence) await showLastMoment(run);
  };

  stage.game.events.on(MARKED, hear);
  const thrown = await stage
    .play(replay, { look, finish })
    .finally(() => stage.game.events.off(MARKED, hear));

  if (divergence) return failed(divergence);
  const crash = thrown && crashOf(thrown);
  if (thrown && thrown.tick < replay.ticks) {
    const failure = failed(`It now throws at tick ${thrown.tick}: ${describeCrash(thrown.error)}`);
    // With no call of the game's in it, it is Tickstart that has refused the replay.
    return { ...failure, crash: crash!.place ? crash : undefined };
  }

  const last = stints.all.at(-1);
  const hasCrashed = crash !== undefined || saysItCrashed;
  if (hasCrashed) tracks.mark('crashed', replay.ticks);
  if (last?.outcome === 'left') {
    if (hasCrashed) last.outcome = 'crashed';
    else if (isEndedByGame) last.outcome = 'ended';
    else tracks.mark('left', replay.ticks);
  }
  const verdict = await judge(stage, replay, stints.all);
  return { ...verdict, crash, stints: stints.all, tracks: tracks.finish(), events: [...events] };
}

function crashOf({ error, tick }: Thrown): Crash {
  return { message: String(error), place: placeOfCrash(error), tick };
}
