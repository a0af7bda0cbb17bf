// A ghost's format is the game's own. This is the little that all of them share.
import * as v from 'valibot';
import { levelHashes, shortHash } from '../../services/assets';
import { isObject } from '../../services/storage';

const shapeOf = (value: unknown): string =>
  isObject(value) ? `[${Object.values(value).map((part) => typeof part)}]` : typeof value;

const areAlike = (poses: unknown[]): boolean =>
  poses.every((pose) => shapeOf(pose) === shapeOf(poses[0]) && shapeOf(pose).includes('number'));

const Ghost = v.object({
  version: v.number(),
  data: v.object({
    levelHash: v.optional(v.string()),
    ms: v.optional(v.number()),
    poses: v.optional(v.pipe(v.array(v.unknown()), v.check(areAlike))),
  }),
});

/** Undefined if there is none, or it is damaged. */
export function readGhost(text = ''): v.InferOutput<typeof Ghost>['data'] | undefined {
  try {
    return v.parse(Ghost, JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** Whether it was recorded on the level as that is now, and so will show. */
export const isCurrent = (text: string | undefined, level: string): boolean =>
  shortHash(readGhost(text)?.levelHash) === levelHashes.get(level);
