import * as v from 'valibot';
import { LATEST_FORMAT } from '../features';
import { CHECK_EVERY, FORMAT, MAX_DEPTH, type Replay } from './format';
import { readTape } from './tape';

/** Well over an hour of play with a mouse. */
export const MAX_REPLAY_BYTES = 10_000_000;
// A day at 60 ticks a second.
const MAX_TICKS = 5_184_000;
// Timers and Matter do work for each moment that a tick covers, so a run's span is limited too.
const MAX_SECONDS = MAX_TICKS / 60;

/** Call it with a file's size before reading the file. */
export function refuseOversized(name: string, bytes: number): void {
  if (bytes > MAX_REPLAY_BYTES) throw new Error(`${name} is too large: the limit is 10 MB.`);
}

/** Reads a replay file, or throws an error that names it and says what is wrong. */
export function decodeReplay(name: string, text: string, gameId = '', formerId?: string): Replay {
  refuseOversized(name, text.length);
  let file: Partial<Record<keyof Replay, unknown>> | null;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error(
      `${name} is ${text.includes(FORMAT) ? 'cut short or damaged' : 'not a replay'}.`,
    );
  }
  if (file?.format !== FORMAT) throw new Error(`${name} is not a replay.`);
  if (Number(file.version) > LATEST_FORMAT) {
    throw new Error(
      `${name} is from a newer version: format ${file.version}, not ${LATEST_FORMAT}.`,
    );
  }

  if (depthOf(file) > MAX_DEPTH + 5) {
    throw new Error(`${name} is damaged: its data is nested more than ${MAX_DEPTH} deep.`);
  }
  const result = v.safeParse(schema(file.version), file, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    throw new Error(`${name} is damaged at ${v.getDotPath(issue) ?? 'its end'}. ${issue.message}`);
  }
  if (![gameId, formerId].includes(result.output.game)) {
    throw new Error(`${name} is from another game: "${result.output.game}", not "${gameId}".`);
  }
  const { input, version } = result.output;
  try {
    if (version !== 1) readTape(input);
  } catch (error) {
    throw new Error(`${name} is damaged. ${(error as Error).message}`);
  }
  return result.output;
}

/**
 * How deeply a value is nested. It does not recurse, since its job is to catch data that would
 * overflow the stack.
 */
function depthOf(value: unknown): number {
  let depth = 0;
  for (let level = [value]; level.length > 0; depth++) {
    level = level.flatMap((part) => (typeof part === 'object' ? Object.values(part ?? {}) : []));
  }
  return depth;
}

// This is a function, and not a constant, so that a build which never reads a replay can leave it
// out.
function schema(version: unknown): v.GenericSchema<unknown, Replay> {
  const ticks = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_TICKS));
  const isGap = (n: number): boolean => Number.isInteger(n) && n > 0;
  const gaps = v.pipe(v.array(v.number()), v.everyItem(isGap, 'A gap is not a count of ticks.'));
  const changes = v.pipe(
    v.array(v.pipe(v.number(), v.finite())),
    v.everyItem((n, i) => i % 2 === 1 || isGap(n), 'A gap is not a count of ticks.'),
    v.check((list) => list.length % 2 === 0, 'A change has no value.'),
  );
  const values = v.custom<Record<string, unknown>>(
    (data) => data?.constructor === Object,
    'It is not an object.',
  );
  const common = {
    format: v.literal(FORMAT),
    game: v.string(),
    scene: v.string(),
    data: v.nonNullish(v.unknown()),
    seed: v.string(),
    rate: v.pipe(v.number(), v.finite(), v.gtValue(0)),
    levelHash: v.string(),
    ticks,
    checksums: v.array(v.string()),
    last: v.object({ tick: ticks, checksum: v.string() }),
  };
  const count = v.pipe(v.number(), v.integer(), v.minValue(0));
  const tunedValue = v.tuple([ticks, count, v.pipe(v.number(), v.finite())]);
  const first = v.object({
    ...common,
    version: v.literal(1),
    input: v.object({
      changes: v.record(v.string(), changes),
      presses: v.record(v.string(), gaps),
    }),
  });
  const latest = v.object({
    ...common,
    version: v.picklist([2, 3, 4]),
    time: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
    input: v.object({
      kinds: v.array(v.tupleWithRest([v.pipe(count, v.maxValue(8)), v.string()], v.unknown())),
      events: v.string(),
    }),
    phaser: v.optional(v.string()),
    build: v.optional(v.string()),
    rnd: v.string(),
    registry: values,
    withheld: v.optional(v.array(v.string())),
    observed: v.pipe(values, v.record(v.string(), v.array(v.tuple([ticks, count, v.string()])))),
    tuning: v.optional(v.pipe(values, v.record(v.string(), v.array(tunedValue)))),
    beside: v.array(v.string()),
    levels: v.optional(v.array(v.tuple([v.string(), v.string()]))),
    added: v.optional(v.array(v.string())),
    outcome: v.optional(v.string()),
    warnings: v.array(v.string()),
    kept: v.optional(v.array(v.string())),
  });
  const replay: v.GenericSchema<unknown, Replay> = version === 1 ? first : latest;
  return v.pipe(
    replay,
    v.check(
      ({ ticks, rate }) => ticks / rate <= MAX_SECONDS,
      'At its rate, its ticks would last more than a day.',
    ),
    v.check(
      ({ ticks, last, checksums }) =>
        [0, 1].includes(ticks - last.tick) &&
        checksums.length === Math.floor(last.tick / CHECK_EVERY),
      'Its checksums do not cover its ticks.',
    ),
  );
}
