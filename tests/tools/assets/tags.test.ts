// Exports made as Aseprite's exporter makes them, with the frames that each tag should play.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findTagFrames } from '../../../tools/assets/tag-frames.ts';

const FORMATS = [
  '{title} {frame}.aseprite',
  '{title} {frame1}.aseprite',
  '{title} {frame1}',
  '{title}{frame}',
  '{title}_{frame001}.png',
];
const TAG_FORMATS = [
  '{title} #{tag} {frame}.ase',
  '{title}_{tag}:{tagframe}',
  '{title}/{tag}{tagframe}',
];
const TITLES = ['enemy1', 'enemy2', 'big slug'];
const NAMES = [
  ['attack', 'attack2', 'run', 'fast run'],
  ['fly', 'hit1', 'hit2', 'die (2)'],
  ['crawl', 'a.b', 'спать', 'up-left'],
];

const span = fc.record({
  skip: fc.nat(2),
  length: fc.integer({ min: 1, max: 12 }),
  nests: fc.boolean(),
});
const sprite = (n) =>
  fc.tuple(fc.array(span, { minLength: 1, maxLength: 4 }), fc.nat(2)).map(([spans, spare]) => {
    const tags = [];
    let end = 0;
    for (const [i, { skip, length, nests }] of spans.entries()) {
      const [name, last] = [NAMES[n][i], tags.at(-1)];
      if (nests && last?.to - last?.from > skip) {
        tags.push({ name, from: last.from + skip, to: last.to - 1 });
      } else {
        tags.push({ name, from: end + skip, to: end + skip + length - 1 });
        end += skip + length;
      }
    }
    return { title: TITLES[n], tags, length: end + spare };
  });
const sprites = fc.tuple(sprite(0), sprite(1), sprite(2));

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => from + n);

/** `only` lists the tags to export one by one, as Split Tags and --tag do. */
function exportSheet(all, format, only) {
  return all.flatMap(({ title, tags, length }) =>
    (only?.(tags) ?? [undefined]).flatMap((split) =>
      range(split?.from ?? 0, split?.to ?? length - 1).map((n, frame) => {
        const tag = split ?? tags.findLast(({ from, to }) => from <= n && n <= to);
        const values = {
          title,
          tag: tag?.name ?? '',
          frame,
          frame1: frame + 1,
          frame001: `${frame + 1}`.padStart(3, '0'),
          tagframe: tag ? n - tag.from : frame,
        };
        const isLone = split && split.from === split.to && format.includes('#');
        const name = (isLone ? format.replace(' {frame}', '') : format).replace(
          /{(\w+)}/g,
          (_, key) => values[key],
        );
        return { name, shows: `${title} ${n}` };
      }),
    ),
  );
}

/** How it went: 'right', the tags that were left out, or the refusal. A wrong frame fails the test. */
function outcome(all, frames) {
  fc.pre(new Set(frames.map(({ name }) => name)).size === frames.length);
  const owned = all.flatMap(({ title, tags }) => tags.map((tag) => ({ title, tag })));
  let found;
  try {
    const find = findTagFrames(
      owned.map(({ tag }) => tag),
      frames.map(({ name }) => name),
      () => {},
    );
    found = owned.map(({ tag }) => find(tag));
  } catch (error) {
    return error.message;
  }
  owned.forEach(({ title, tag }, i) => {
    if (!found[i]) return;
    expect(found[i].map((n) => frames[n].shows)).toEqual(
      range(tag.from, tag.to).map((n) => `${title} ${n}`),
    );
  });
  return found.every(Boolean) ? 'right' : 'some left out';
}

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });

test.each([...FORMATS, ...TAG_FORMATS])('a whole sprite named %s is right', (format) => {
  check(sprite(0), (one) => {
    expect(outcome([one], exportSheet([one], format))).toBe('right');
  });
});

test.each(TAG_FORMATS)('Split Tags named %s is right, for one sprite or several', (format) => {
  check(sprites, fc.integer({ min: 1, max: 3 }), (three, count) => {
    const all = three.slice(0, count);
    expect(
      outcome(
        all,
        exportSheet(all, format, (tags) => tags),
      ),
    ).toBe('right');
  });
});

test.each([...FORMATS, ...TAG_FORMATS])(
  'a shared sheet named %s is right, or is refused as one',
  (format) => {
    check(sprites, (all) => {
      expect(outcome(all, exportSheet(all, format))).toMatch(/^right$|several sprites/);
    });
  },
);

test.each(TAG_FORMATS)('one tag named %s plays, and no other plays its frames', (format) => {
  check(sprite(0), fc.nat(), (one, n) => {
    const frames = exportSheet([one], format, (tags) => [tags[n % tags.length]]);
    expect(outcome([one], frames)).toMatch(/^(right|some left out)$/);
  });
});

test.each([FORMATS[0], ...TAG_FORMATS])(
  'Ignore Empty named %s is right, or is refused as that',
  (format) => {
    check(sprite(0), fc.nat(), fc.boolean(), (one, n, splits) => {
      const whole = exportSheet(
        [one],
        format,
        splits && format.includes('{tag}') ? (tags) => tags : undefined,
      );
      const empty = `${one.title} ${1 + (n % one.length)}`; // without frame 0 it reads as {frame1}
      const frames = whole.filter(({ shows }) => shows !== empty);
      fc.pre(frames.length > 0);
      expect(outcome([one], frames)).toMatch(/^(right|some left out)$|Ignore Empty off/);
    });
  },
);
