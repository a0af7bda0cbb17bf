// Anyone can write a code, so everything in one may be made up: its start data, its save, its orders.
// This decides whether a run's times and scores can be set beside the others.
import { isDeepStrictEqual } from 'node:util';
import type Phaser from 'phaser';
import { hasGamesRate } from '../../../src/systems/app/codes/index.ts';
import type { RunDriver } from '../../../src/systems/engine/loop/index.ts';
import {
  copyRegistry,
  hostOf,
  readTape,
  sessionOf,
  type Recording,
  type Replay,
} from '../../../src/systems/engine/replay/index.ts';
import { inputsOfVersion1 } from '../../../src/systems/engine/replay/forTools.ts';
import { levels } from '../../../src/systems/kit/play/index.ts';
import { gameOptions } from '../../../src/systems/services/settings/index.ts';
import { isObject, saves } from '../../../src/systems/services/storage/index.ts';
import type { Findings, Stint } from '../findings.ts';
import { isResult } from '../tally.ts';
import { journeyOf } from './levels.ts';
import type { Stage } from './Stage.ts';
import { Stints } from './Stints.ts';

type Verdict = Pick<Findings, 'doubt' | 'variant'>;

/** What a replay notes of earlier play, besides the stores. The rest is of the browser, such as the date. */
const LEFT_BY_EARLIER_PLAY =
  /^(localStorage|sessionStorage|data |(clock|journey|animations)$)| (fields|containers)$/;
/** A pause screen or a pop-up gives the other orders in any honest run. */
const UNUSUAL_ORDERS = ['goTo', 'stop', 'slomo', 'rest'];
/** A stick that is pushed all the way, in hundredths. */
const FULL = 100;
/** A run's clocks begin at the age of its page. Far beyond this, adding a delay to them changes nothing. */
const OLDEST_PAGE_MS = 365 * 24 * 3_600_000;

export async function judge(stage: Stage, replay: Replay, stints: Stint[]): Promise<Verdict> {
  const { game } = stage;
  if (!hasGamesRate(game, replay))
    return { doubt: `It has another tick rate: ${replay.rate} a second.` };
  const start = judgeStart(game, replay);
  const results = stints.filter(isResult);
  const doubt =
    start.doubt ??
    judgeInput(replay, results.at(-1)?.tick ?? replay.ticks) ??
    (results.length > 0 && replay.version !== 1
      ? await judgeBaggage(stage, replay, results)
      : undefined);
  return { ...start, doubt };
}

/** A game is known to offer its levels, a journey's new game, and what its `starts` list. */
function judgeStart(game: Phaser.Game, replay: Replay): Verdict {
  const { levelField, roles, starts } = gameOptions;
  const declared = starts && Object.hasOwn(starts, replay.scene) ? starts[replay.scene] : undefined;
  if (replay.scene !== roles.play && !declared)
    return { doubt: `It begins in the scene ${replay.scene}.` };

  const data = hostOf(game).dataOf(replay);
  const journey = journeyOf(game.scene.getScene(replay.scene));
  let own = data;
  if (isObject(data)) {
    if (journey && data.saved !== undefined) return { doubt: 'It goes on from a saved journey.' };
    const isOffered = (journey ? [journey.firstRoom] : levels()).includes(
      data[levelField] as string,
    );
    // Which slot a new game is saved in makes no difference to play.
    const ignored = [...(isOffered ? [levelField] : []), ...(journey ? ['slot', 'from'] : [])];
    own = Object.fromEntries(Object.entries(data).filter(([name]) => !ignored.includes(name)));
  }
  if (isDeepStrictEqual(own, {})) return {};
  if (declared?.some((start) => isDeepStrictEqual(start, own) || isDeepStrictEqual(start, data)))
    return { variant: JSON.stringify(own) };
  return { doubt: `It begins with data that the game does not offer: ${JSON.stringify(own)}` };
}

function judgeInput(replay: Replay, lastTick: number): string | undefined {
  if (replay.version !== 1 && (replay.time ?? 0) > OLDEST_PAGE_MS)
    return 'Its clocks begin more than a year on.';
  const inputs = replay.version === 1 ? inputsOfVersion1(replay.input) : readTape(replay.input);
  for (const { tick, kind, values } of inputs) {
    const [channel, subject, what] = kind;
    if (tick >= lastTick) return undefined;
    if (channel === 'order' && UNUSUAL_ORDERS.includes(what as string))
      return `Something outside the run gives ${subject} the order "${what}" at tick ${tick}.`;
    const least = channel === 'pad' ? -FULL : 0;
    const isStick = channel === 'pad' || (channel === 'action' && what === 'strength');
    if (isStick && values.some((value) => value < least || value > FULL))
      return `It pushes a button or a stick further than it goes, at tick ${tick}.`;
  }
}

/**
 * Most honest runs bring a save, and fields that the last run has left, and nobody can say which values
 * those may have. So the same input is played in a game that has none. If it does as well, they did not matter.
 */
async function judgeBaggage(
  stage: Stage,
  replay: Recording,
  results: Stint[],
): Promise<string | undefined> {
  const isBaggage = (name: string): boolean =>
    LEFT_BY_EARLIER_PLAY.test(name) || !!saves.storeNamed(name);
  const registry = copyRegistry(stage.game);
  const brought = [
    ...Object.keys(replay.observed).filter(isBaggage),
    ...(isDeepStrictEqual(replay.registry, registry) ? [] : ['registry']),
    ...replay.beside.map((key) => `scene ${key}`),
  ];
  if (brought.length === 0) return undefined;

  const observed = Object.fromEntries(
    Object.entries(replay.observed).filter(([name]) => !isBaggage(name)),
  );
  const stints = new Stints();
  const look = (run: RunDriver): boolean => {
    if (!run.ended) stints.look(run, sessionOf(run)!.played!.tick);
    return true;
  };
  await stage.play({ ...replay, observed, registry, withheld: [], beside: [] }, { look });

  const essence = ({ level, outcome, ms, score }: Stint): unknown[] => [
    level,
    outcome === 'won',
    Math.round(ms),
    score,
  ];
  if (isDeepStrictEqual(stints.all.filter(isResult).map(essence), results.map(essence)))
    return undefined;
  return `It ends otherwise without what it brought from earlier play (${brought.join(', ')}).`;
}
