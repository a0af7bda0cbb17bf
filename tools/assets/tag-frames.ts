// Which frames of an export each tag plays. A tag's numbers count its own sprite's frames, and only
// the frames' names tell what the export did with those.
import { splitNumber } from './frames.ts';
import { groupBy } from './names.ts';

export interface Range {
  name: string;
  from: number;
  to: number;
}

/** A frame's name, taken apart. */
interface Label {
  tag?: Range;
  /** NaN if it has none. */
  number: number;
  /** The other letters, which name its sprite or its layer. */
  title: string;
}

type Warn = (message: string) => void;
/** The places of a tag's frames in the export, or nothing if it was left out. */
type Finder = (tag: Range) => number[] | undefined;

/** Aseprite's own names, which count from 0. */
const USUAL_NAME = / \d+\.ase(prite)?$/i;

const lengthOf = ({ from, to }: Range): number => Math.max(0, to - from + 1);
const endOf = (tags: Range[]): number => Math.max(...tags.map(({ to }) => to));
const placesOf = (tag: Range, offset = 0): number[] =>
  Array.from({ length: lengthOf(tag) }, (_, n) => offset + tag.from + n);

const unclear = ({ name }: Range): Error =>
  new Error(
    `has several sprites or layers, and the tag "${name}" could play any of them. Export each sprite alone, with Split Layers off.`,
  );

export function findTagFrames(tags: Range[], filenames: string[], warn: Warn): Finder {
  const names = filenames.map((name) => name.replace(/\.[a-z]+$/i, ''));
  const isUsual = USUAL_NAME.test(filenames[0]);
  const find =
    asWholeSprite(tags, names, isUsual, warn) ??
    byTagName(tags, names) ??
    byNumber(tags, names, isUsual);
  return (tag) => {
    const places = find(tag);
    if (!places) {
      warn(`has no frames of the tag "${tag.name}", so that is no animation. Export every tag.`);
    } else if (places.length === 0 || places.length < lengthOf(tag)) {
      throw new Error(
        `has ${names.length} frames, but the tag "${tag.name}" runs from ${tag.from} to ${tag.to}. Export it again with every tag and frame, and Ignore Empty off.`,
      );
    }
    return places;
  };
}

/** One title, which may end in a digit, and then numbers that count up with none missing. */
function asWholeSprite(
  tags: Range[],
  names: string[],
  isUsual: boolean,
  warn: Warn,
): Finder | undefined {
  const end = endOf(tags);
  if (names.length <= end) return;
  const [digits = ''] = /\d+$/.exec(names[0]) ?? [];
  const isCounted = [...digits].some((_, n) => {
    const [title, first] = [names[0].slice(0, -n - 1), Number(digits.slice(-n - 1))];
    return names.every((name, i) => name === title + `${first + i}`.padStart(n + 1, '0'));
  });
  if (!isCounted) return;
  if (isUsual && Number(digits) > 0 && names.length > end + 1) {
    if (Number(digits) > 1) return;
    warn(
      'starts at frame 1, which is taken for the first. If an empty frame 0 was left out, export it with Ignore Empty off; if not, put {frame} in Item Filename.',
    );
  }
  return placesOf;
}

/** A frame bears the name of the tag that Split Tags made it for, or else of the shortest that holds it. */
function byTagName(tags: Range[], names: string[]): Finder | undefined {
  const labels = readLabels(tags, names);
  const ownOf = (tag: Range): number[] => labels.flatMap((it, n) => (it.tag === tag ? n : []));
  const titlesOf = (places: number[]): number => new Set(places.map((n) => labels[n].title)).size;
  if (!labels.some(({ tag }) => tag)) return;
  const repeated = tags.find(
    (tag) => ownOf(tag).length > lengthOf(tag) || titlesOf(ownOf(tag)) > 1,
  );
  if (repeated && runsOf(names).length === 1) return; // the sprite is named like one of its tags
  if (repeated) throw unclear(repeated);

  /** Whether the names allow the tag's sprite to start at this place. */
  const fits = (tag: Range, offset: number, longest = Infinity): boolean =>
    placesOf(tag).every((n) => {
      const named = labels[offset + n]?.tag;
      return named && named.from <= n && n <= named.to && lengthOf(named) <= longest;
    });
  const offsets = new Map<Range, number | undefined>();
  for (const tag of tags) {
    const own = ownOf(tag);
    if (own.length === 0) continue;
    const hasGap = own.some((n) => labels[n].number - labels[own[0]].number > n - own[0]);
    const offset = placesOf(tag)
      .map((n) => own[0] - n)
      .find((it) => !hasGap && own.at(-1)! <= it + tag.to && fits(tag, it, lengthOf(tag)));
    offsets.set(tag, offset);
  }

  return (tag) => {
    if (offsets.has(tag))
      return offsets.get(tag) === undefined ? [] : placesOf(tag, offsets.get(tag));
    // Other tags have named all its frames, or it was not exported.
    const found = [...new Set(offsets.values())].filter((it) => it !== undefined && fits(tag, it));
    if (found.length > 1 || titlesOf([...labels.keys()]) > 1) throw unclear(tag);
    return found.length > 0 ? placesOf(tag, found[0]) : undefined;
  };
}

/** "attack2" is a tag, or a frame of "attack". The reading that explains more names is right. */
function readLabels(tags: Range[], names: string[]): Label[] {
  const anyTag = tags
    .map(({ name }) => name)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
    .join('|');
  const [apart, joined] = ['(?:[^\\p{L}\\d]+(\\d+))?[^\\p{L}\\d]*', '(\\d+)'].map((ending) => {
    const pattern = new RegExp(`(?<![\\p{L}\\d])(${anyTag})${ending}$`, 'u');
    return names.map((name): Label => {
      const match = pattern.exec(name);
      return {
        tag: tags.find((tag) => tag.name === match?.[1]),
        number: Number(match?.[2]),
        title: name.slice(0, match?.index).replace(/\P{L}/gu, ''),
      };
    });
  });
  const count = (labels: Label[]): number => labels.filter(({ tag }) => tag).length;
  return count(joined) > count(apart) ? joined : apart;
}

/** The places of the frames whose names differ only in their numbers. */
const runsOf = (names: string[]): number[][] => [
  ...groupBy(names.keys(), (n) => splitNumber(names[n]).prefix).values(),
];

/** Each run is a sprite, and Ignore Empty may have left holes in its numbers. */
function byNumber(tags: Range[], names: string[], isUsual: boolean): Finder {
  const runs = runsOf(names);
  const numbers = names.map((name) => splitNumber(name).number || 0);
  // Aseprite puts a layer's name in brackets.
  const layers = names.flatMap((name) => /\(.*\p{L}.*\)/u.exec(name) ?? []);
  if (new Set(layers).size > 1) throw unclear(tags[0]);

  const least = runs.length > 1 ? Math.min(...runs.map(([n]) => numbers[n])) : 0;
  const countIn = (run: number[], n: number): number =>
    numbers[n] - (isUsual ? least : numbers[run[0]]);
  const within = (run: number[], { from, to }: Range): number[] =>
    run.filter((n) => countIn(run, n) >= from && countIn(run, n) <= to);
  const reaches = (run: number[], { to }: Range): boolean => run.some((n) => countIn(run, n) >= to);
  // Names that are no sprite's, such as hand-written ones, leave only the order to go by.
  if (!isUsual && runs.length > 1 && tags.some((tag) => !runs.some((run) => reaches(run, tag)))) {
    return (tag) => placesOf(tag).filter((n) => n < names.length);
  }

  // "enemy20" may be frame 20 of one sprite, or the first of another.
  const late = runs.find(([n]) => !isUsual && numbers[n] > 1);
  if (late && (runs.length > 1 || late.some((n, i) => countIn(late, n) !== i))) {
    throw new Error(
      `may hold several sprites, since its numbers start at "${names[late[0]]}". Export each sprite alone, with Ignore Empty off.`,
    );
  }

  // A sprite lists its tags in order, so one that is out of order starts another sprite.
  let sprites = 1;
  const spriteOf = tags.map(({ from, to }, n) => {
    const last = tags[n - 1];
    if (last && (from - last.from || last.to - to) < 0) sprites++;
    return sprites - 1;
  });
  return (tag) => {
    if (sprites === runs.length) return within(runs[spriteOf[tags.indexOf(tag)]], tag);
    const [run = [], rival] = runs.filter((run) => reaches(run, tag));
    if (rival) throw unclear(tag);
    return within(run, tag);
  };
}
