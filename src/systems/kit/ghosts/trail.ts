// What a ghost is made of: where the player was, and what they looked like.
import * as v from 'valibot';
import type { Data } from '../../services/storage';

/** The room's `level.version`, the texture and its frame, and whether that is flipped across and upside down. */
const look = v.tuple([v.string(), v.string(), v.string(), v.boolean(), v.boolean()]);
export type Look = v.InferOutput<typeof look>;

export const TRAIL_FIELDS = {
  /** The version of the level that it begins in. */
  levelHash: v.optional(v.string(), ''),
  ms: v.optional(v.number(), 0),
  /** x and y in centimetres, and the angle in degrees, every `stepMs`. */
  poses: v.optional(v.array(v.tuple([v.number(), v.number(), v.number()])), []),
  // A ghost from before 0.4.0 has none of the rest. It has a pose every 100 ms, one room and one look.
  /** Only in a game that has `bestScore`. */
  score: v.optional(v.number()),
  stepMs: v.optional(v.pipe(v.number(), v.gtValue(0))),
  looks: v.optional(v.array(look)),
  /** The time of each change of look, and its index in `looks`, or -1 while the player is hidden. */
  changes: v.optional(v.array(v.tuple([v.number(), v.number()]))),
};

export type Trail = Data<typeof TRAIL_FIELDS>;

// Between two poses that are this many centimetres apart, the player has been put somewhere else.
const JUMP = 300;

/** Where a trail is at a moment, in metres. It is undefined once the trail is over. */
export function poseAt(
  trail: Trail,
  ms: number,
): { x: number; y: number; angle: number } | undefined {
  const { poses, stepMs = 100 } = trail;
  const index = Math.floor(ms / stepMs);
  if (!poses[index + 1]) return undefined;
  // Of two poses on either side of a door, only one is in the room of this moment.
  const isInRoom = (n: number): boolean =>
    lookAt(trail, n * stepMs)?.[0] === lookAt(trail, ms)?.[0];
  const from = poses[isInRoom(index) ? index : index + 1];
  const to = poses[isInRoom(index + 1) ? index + 1 : index];
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const share = Math.hypot(across, down) > JUMP ? 0 : ms / stepMs - index;
  const turn = ((to[2] - from[2] + 540) % 360) - 180;
  return {
    x: (from[0] + across * share) / 100,
    y: (from[1] + down * share) / 100,
    angle: from[2] + turn * share,
  };
}

/** What a trail looks like at a moment. It is undefined while the player was hidden. */
export function lookAt({ looks, changes, levelHash }: Trail, ms: number): Look | undefined {
  if (!looks || !changes) return [levelHash, '', '', false, false];
  // Halving, since a long run has many thousands.
  let [low, high] = [0, changes.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (changes[middle][0] <= ms) low = middle;
    else high = middle;
  }
  return looks[changes[low]?.[1]];
}
