import * as v from 'valibot';
import { CHECK_EVERY, FORMAT, VERSION, type Replay } from './format';

/** Well over an hour of play with a mouse. */
export const MAX_REPLAY_BYTES = 10_000_000;
// A day at 60 ticks a second.
const MAX_TICKS = 5_184_000;

/** Call it with a file's size before reading the file. */
export function refuseOversized(name: string, bytes: number): void {
  if (bytes > MAX_REPLAY_BYTES) throw new Error(`${name} is too large: the limit is 10 MB.`);
}

/** Reads a replay file, or throws an error that names it and says what is wrong. */
export function decodeReplay(name: string, text: string, gameId: string): Replay {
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
  if (Number(file.version) > VERSION) {
    throw new Error(`${name} is from a newer version: format ${file.version}, not ${VERSION}.`);
  }

  const result = v.safeParse(schema(), file, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    throw new Error(`${name} is damaged at ${v.getDotPath(issue) ?? 'its end'}. ${issue.message}`);
  }
  if (result.output.game !== gameId) {
    throw new Error(`${name} is from another game: "${result.output.game}", not "${gameId}".`);
  }
  return result.output;
}

// A function, so that a release, which only writes replays, can leave it out.
function schema(): v.GenericSchema<unknown, Replay> {
  const ticks = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_TICKS));
  const isGap = (n: number): boolean => Number.isInteger(n) && n > 0;
  const gaps = v.pipe(v.array(v.number()), v.everyItem(isGap, 'A gap is not a count of ticks.'));
  const changes = v.pipe(
    v.array(v.pipe(v.number(), v.finite())),
    v.everyItem((n, i) => i % 2 === 1 || isGap(n), 'A gap is not a count of ticks.'),
    v.check((list) => list.length % 2 === 0, 'A change has no value.'),
  );
  const replay = v.object({
    format: v.literal(FORMAT),
    version: v.literal(VERSION),
    game: v.string(),
    scene: v.string(),
    data: v.custom<object>((data) => data?.constructor === Object, 'It is not an object.'),
    seed: v.string(),
    rate: v.pipe(v.number(), v.finite(), v.gtValue(0)),
    levelHash: v.string(),
    ticks,
    input: v.object({
      changes: v.record(v.string(), changes),
      presses: v.record(v.string(), gaps),
    }),
    checksums: v.array(v.string()),
    last: v.object({ tick: ticks, checksum: v.string() }),
  });
  return v.pipe(
    replay,
    v.check(
      ({ ticks, last, checksums }) =>
        [0, 1].includes(ticks - last.tick) &&
        checksums.length === Math.floor(last.tick / CHECK_EVERY),
      'Its checksums do not cover its ticks.',
    ),
  );
}
