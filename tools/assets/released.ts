// Saved journeys hold the names of rooms, stories, knots and variables. names.json has those of the last
// build, so that the next can see which are gone, and ask what has become of them.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { splitKnotKey, underNewName } from '../../src/systems/kit/dialogue/forTools.ts';
import type { Rename } from '../../src/systems/services/assets/index.ts';
import { writeWhole } from '../output.ts';
import type { Catalog } from './catalog.ts';
import { hashLevels } from './levels.ts';

export const NAMES_FILE = 'names.json';

const ABOUT = 'Written by the build, so that saved journeys follow what you rename. Commit it.';
const UNANSWERED = '?';
/** A story comes before its knots, whose keys hold its name. */
const KINDS = ['room', 'story', 'knot', 'variable'] as const;

const NAMES = v.object({
  renames: v.array(
    v.object({ kind: v.picklist(KINDS), from: v.string(), to: v.nullable(v.string()) }),
  ),
  /** How many of the renames the last build had. */
  applied: v.number(),
  /** The last build's names of each kind. A room's comes with a hash of its content. */
  built: v.object(v.entriesFromList(KINDS, v.record(v.string(), v.string()))),
});

export type Names = v.InferOutput<typeof NAMES>;
type Built = Names['built'];

export function readNames(root: string): Names | undefined {
  const file = join(root, NAMES_FILE);
  if (!existsSync(file)) return undefined;
  try {
    return v.parse(NAMES, JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch (cause) {
    throw new Error(`${NAMES_FILE} cannot be read. ${(cause as Error).message}`, { cause });
  }
}

export function writeNames(root: string, names: Names): void {
  writeWhole(join(root, NAMES_FILE), `${JSON.stringify({ '//': ABOUT, ...names }, null, 2)}\n`);
}

/** A journey counts the renames that it has had, so one that waits for an answer holds up those after it. */
export function answeredIn(names?: Names): Rename[] {
  const renames = names?.renames ?? [];
  const open = renames.findIndex(({ to }) => to === UNANSWERED);
  return open < 0 ? renames : renames.slice(0, open);
}

/**
 * Compares a build with the last, and returns what names.json should now hold. If it cannot be sure what
 * has become of a name, it writes the question there and throws.
 */
export function compareNames(root: string, catalog: Catalog): Names {
  const now = namesIn(catalog);
  const last = readNames(root) ?? { renames: [], applied: 0, built: now };
  const renames = [...last.renames];
  let before = last.built;
  const questions: string[] = [];
  const newOf = (kind: Rename['kind']): string[] =>
    Object.keys(now[kind]).filter((name) => !Object.hasOwn(before[kind], name));
  const ask = ({ kind, from }: Rename): unknown =>
    questions.push(
      `  The ${kind} "${from}" is gone. New since the last build: ${newOf(kind).join(', ') || 'none'}.`,
    );

  for (const rename of renames.slice(last.applied)) {
    const { kind, from, to } = rename;
    const isSameStory = kind !== 'knot' || splitKnotKey(from)[0] === splitKnotKey(to ?? from)[0];
    if (to === null || (newOf(kind).includes(to) && isSameStory))
      before = afterRename(before, rename);
    else ask(rename);
  }
  for (const kind of KINDS) {
    for (const from of questions.length > 0 && kind === 'knot' ? [] : goneOf(kind, before, now)) {
      // With nothing new in its place, it has simply been deleted.
      if (
        newOf(kind).length === 0 ||
        renames.slice(last.applied).some((it) => it.kind === kind && it.from === from)
      )
        continue;
      const twins = newOf(kind).filter(
        (name) => kind === 'room' && now.room[name] === before.room[from],
      );
      const rename = { kind, from, to: twins.length === 1 ? twins[0] : UNANSWERED };
      renames.push(rename);
      if (rename.to === UNANSWERED) ask(rename);
      else before = afterRename(before, rename);
    }
  }
  if (questions.length === 0) return { renames, applied: renames.length, built: now };

  writeNames(root, { ...last, renames });
  const error = new Error(
    [
      "Players' saves hold names that this build no longer has.",
      ...questions,
      `In ${NAMES_FILE}, set the "to" of each to its new name, or to null if it is deleted, and build again.`,
      'If nobody has a save yet, you may delete that file instead.',
    ].join('\n'),
  );
  throw Object.assign(error, { stack: '' }); // which would only bury the message
}

/** The path that a knot or stitch had before any rename. */
export function firstNameOfKnot(renames: Rename[], story: string, place: string): string {
  const first = renames.reduceRight(
    (key, { kind, from, to }) => (to === null ? key : renameKey(key, { kind, from: to, to: from })),
    `${story}/${place}`,
  );
  return splitKnotKey(first)[1];
}

function namesIn({ files, stories }: Catalog): Built {
  const table = (names: string[]): Record<string, string> =>
    Object.fromEntries(names.map((name) => [name, '']));
  // The mark of a knot or a stitch is its own path.
  const knots = stories.flatMap(({ name, marks }) =>
    Object.keys(marks)
      .filter((path) => marks[path] === path)
      .map((path) => `${name}/${path}`),
  );
  return {
    room: Object.fromEntries(hashLevels(files).shapes),
    story: table(stories.map(({ name }) => name)),
    knot: table(knots),
    variable: table(stories.flatMap(({ variables }) => variables)),
  };
}

/** A stitch is not asked about until its knot has been, nor a knot of a story that is deleted. */
function goneOf(kind: Rename['kind'], before: Built, now: Built): string[] {
  const gone = Object.keys(before[kind]).filter((name) => !Object.hasOwn(now[kind], name));
  if (kind !== 'knot') return gone;
  return gone.filter(
    (key) =>
      Object.hasOwn(now.story, splitKnotKey(key)[0]) &&
      !gone.some((knot) => key.startsWith(`${knot}.`)),
  );
}

/** A knot's key after a rename of its story, its knot or itself. */
function renameKey(key: string, { kind, from, to }: Rename): string {
  const [story, path] = splitKnotKey(key);
  if (kind === 'story') return story === from ? `${to}/${path}` : key;
  return kind === 'knot' ? underNewName(key, from, to ?? '') : key;
}

function afterRename(built: Built, rename: Rename): Built {
  const { kind, from, to } = rename;
  const isDeleted = (key: string): boolean =>
    to === null && renameKey(key, { ...rename, to: '' }) !== key;
  const knots = Object.keys(built.knot).filter((key) => !isDeleted(key));
  const after = {
    ...built,
    knot: Object.fromEntries(knots.map((key) => [renameKey(key, rename), ''])),
  };
  if (kind === 'knot') return after;
  const { [from]: content = '', ...others } = built[kind];
  return { ...after, [kind]: to === null ? others : { ...others, [to]: content } };
}
