import * as v from 'valibot';
import { splitNumber } from './frames.ts';
import { groupBy } from './names.ts';
import { ASEPRITE } from './unused.ts';

const index = v.pipe(v.number(), v.minValue(0));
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

/** Frames whose names differ only in their numbers. */
interface Run {
  prefix: string;
  frames: Frame[];
  /** The tag that they are named after. */
  tag?: Tag;
}

const split = ({ filename }: Frame) => splitNumber(filename.replace(/\.[a-z]+$/i, ''));
const lengthOf = ({ from, to }: Tag): number => to - from + 1;

/**
 * Plays each tag as Aseprite does. A tag's numbers count the sprite's frames, and only the frames'
 * names tell what the export did with those.
 */
export function readTags(tags: Tag[], all: Frame[]): Clip[] {
  if (tags.length === 0) return [];
  const longestFirst = [...tags].sort((a, b) => b.name.length - a.name.length);
  const runs = [...groupBy(all, (frame) => split(frame).prefix)].map(([prefix, frames]) => {
    const endsIn = ({ name }: Tag): boolean =>
      prefix.endsWith(name) && !/[\p{L}\d]$/u.test(prefix.slice(0, -name.length));
    return { prefix, frames, tag: longestFirst.find(endsIn) };
  });
  const end = Math.max(...tags.map(({ to }) => to));
  if (hasLayersApart(runs, end)) {
    throw new Error(
      'has each layer apart, so its tags would play one of them. Export it with Split Layers off.',
    );
  }

  return tags.map((tag) => {
    const own = runs.find((run) => run.tag === tag);
    const splitTags = own && (own.frames.length === lengthOf(tag) || own.prefix.includes('#'));
    let frames = splitTags && own.frames;
    frames ||=
      runs.length === 1 && all.length > 1 ? byNumber(tag, all, end) : byPlace(tag, all, runs);
    if (frames.length === 0 || frames.length !== lengthOf(tag)) {
      throw new Error(
        `has ${all.length} frames, but the tag "${tag.name}" runs from ${tag.from} to ${tag.to}. Export it again with every frame, and Ignore Empty off.`,
      );
    }
    return play(tag, frames);
  });
}

/** Aseprite puts a layer's name in brackets. By any other name, a layer shows as a second whole run. */
function hasLayersApart(runs: Run[], end: number): boolean {
  const layers = runs.flatMap(
    ({ prefix, tag }) => /\(.+\)/.exec(prefix.replace(tag?.name ?? '', '')) ?? [],
  );
  const wholes = runs.filter(({ frames, tag }) => frames.length >= (tag ? lengthOf(tag) : end + 1));
  const repeated = new Set(wholes.map(({ tag }) => tag)).size < wholes.length;
  return new Set(layers).size > 1 || (repeated && split(wholes[0].frames[0]).number >= 0);
}

/** A frame that is named after a tag from elsewhere has slid into a gap. */
function byPlace({ from, to }: Tag, all: Frame[], runs: Run[]): Frame[] {
  const strays = runs.filter(({ tag }) => tag && (tag.to < from || tag.from > to));
  return all
    .slice(from, to + 1)
    .filter((frame) => !strays.some(({ frames }) => frames.includes(frame)));
}

/** Ignore Empty leaves holes in the numbers. Aseprite's own names count from 0, and others may not. */
function byNumber({ from, to }: Tag, all: Frame[], end: number): Frame[] {
  const fromZero = ASEPRITE.test(all[0].filename) && all.length !== end + 1;
  const first = fromZero ? 0 : split(all[0]).number;
  return all.filter((frame) => {
    const n = split(frame).number - first;
    return n >= from && n <= to;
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
