import * as v from 'valibot';
import { findTagFrames } from './tag-frames.ts';

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(65_535));
export const Tag = v.object({
  name: v.string(),
  from: index,
  to: index,
  direction: v.optional(
    v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse']),
    'forward',
  ),
  repeat: v.optional(v.pipe(v.unknown(), v.transform(Number), v.integer(), v.maxValue(65_535)), 0),
});
type Tag = v.InferOutput<typeof Tag>;

interface Frame {
  filename: string;
  duration?: number;
}

export interface Clip {
  tag: string;
  frames: { frame: string; duration?: number }[];
  repeat: number;
}

/** Plays each tag as Aseprite does. */
export function readTags(tags: Tag[], all: Frame[], warn: (message: string) => void): Clip[] {
  if (tags.length === 0) return [];
  const names = all.map(({ filename }) => filename);
  const placesOf = findTagFrames(tags, names, warn);
  return tags.flatMap((tag) => {
    const frames = placesOf(tag)?.map((n) => all[n]);
    return frames ? play(tag, frames) : [];
  });
}

function play(tag: Tag, inOrder: Frame[]): Clip {
  let frames = inOrder.map(({ filename, duration }) => ({ frame: filename, duration }));
  let repeat = tag.repeat - 1; // no count means for ever, which is Phaser's -1

  if (tag.direction.endsWith('reverse')) frames.reverse();
  if (tag.direction.startsWith('pingpong') && frames.length > 1) {
    const cycle = [...frames, ...frames.slice(1, -1).reverse()];
    // Aseprite counts each way as one repeat.
    const length = tag.repeat ? tag.repeat * (frames.length - 1) + 1 : cycle.length;
    frames = Array.from({ length }, (_, n) => cycle[n % cycle.length]);
    repeat = Math.min(repeat, 0);
  }
  return { tag: tag.name, frames, repeat };
}
