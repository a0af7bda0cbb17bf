// Which parts of a run to show. A frame is a sixtieth of a second of play, as its player saw it.

export const FPS = 60;
export const FRAME_MS = 1000 / FPS;
export const SCREENSHOTS = 5;

export interface Moment {
  tick: number;
  /** The run's clock, which stands still in a pause and is slow in slomo. */
  ms: number;
  /** How much is going on. 0 under a fade or a pop-up. */
  score: number;
}

/** From one frame up to, and without, another. */
export interface Stretch {
  from: number;
  to: number;
}

const LEAD_IN = FPS / 2;
// What a frame gains by the player's having done something in the last second.
const INPUT_SCORE = 3;

export const secondsOf = (moments: Moment[], { from, to }: Stretch): string =>
  `${(moments[from].ms / 1000).toFixed(1)} to ${(moments[to - 1].ms / 1000).toFixed(1)} s`;

/** What was asked for, in seconds. With no start, it begins just before the player does. */
export function stretchOf(
  moments: Moment[],
  inputTicks: number[],
  from?: number,
  to = Infinity,
): Stretch {
  const frameAt = (seconds: number): number =>
    moments.findLastIndex(({ ms }) => ms < seconds * 1000 - 1e-6) + 1;
  const end = frameAt(to);
  const acts = moments.findIndex(({ tick }) => tick >= inputTicks[0]);
  const start =
    from === undefined ? (acts < end - FPS ? Math.max(acts - LEAD_IN, 0) : 0) : frameAt(from);
  if (end - start >= SCREENSHOTS) return { from: start, to: end };
  const length = ((moments.at(-1)?.ms ?? 0) / 1000).toFixed(1);
  throw new Error(`That leaves too little to film. The run lasts ${length} s.`);
}

/** Each frame's score, raised while the player is busy. */
export function scoresOf(moments: Moment[], inputTicks: number[]): number[] {
  const ticks = new Set(inputTicks);
  let [busyUntil, seen] = [0, -1];
  return moments.map(({ tick, score }, frame) => {
    while (seen < tick) if (ticks.has(++seen)) busyUntil = frame + FPS;
    return score && score + (frame < busyUntil ? INPUT_SCORE : 0);
  });
}

/** The part of a stretch, at most so long, in which most goes on. */
export function liveliest(scores: number[], { from, to }: Stretch, frames: number): Stretch {
  const length = Math.min(Math.ceil(frames), to - from);
  let best = { from, gain: 0 };
  for (let start = from + 1, gain = 0; start + length <= to; start++) {
    gain += scores[start + length - 1] - scores[start - 1];
    if (gain > best.gain) best = { from: start, gain };
  }
  return { from: best.from, to: best.from + length };
}

/** A frame just after the most has happened, when its sparks are flying. */
export function highlight(scores: number[], stretch: Stretch): number {
  const { from, to } = liveliest(scores, stretch, FPS / 4);
  const last = scores.slice(from, to).findLastIndex((score) => score > 0);
  return from + Math.max(last, 0);
}

/** A highlight from each fifth of a stretch, and none close to the next. */
export function highlights(scores: number[], { from, to }: Stretch): number[] {
  const at = (parts: number): number => from + Math.floor((parts * (to - from)) / SCREENSHOTS);
  return Array.from({ length: SCREENSHOTS }, (_, i) =>
    highlight(scores, { from: at(i + 0.25), to: Math.max(at(i + 1), at(i + 0.25) + 1) }),
  );
}
