import type { Neighbour } from '../../../src/systems/kit/levels/index.ts';
import { parseDocument, validate } from '../document.ts';
import { Files, peek, type Place } from '../files.ts';
import type { Reading } from './reading.ts';
import { projectSchema, type Level, type LevelEntry, type Project, type World } from './schema.ts';

/** LDtk can also save a project as .json. */
export const isLdtkFile = (file: string): boolean =>
  /\.ldtk$/i.test(file) ||
  (/\.json$/i.test(file) && /"jsonVersion"\s*:[^]*"defs"\s*:/.test(peek(file)));

/** Whether a file is a backup, or an export of one of these projects. Paths have forward slashes. */
export function isLdtkLeftover(file: string, projects: string[]): boolean {
  const inFolderOf = (project: string): boolean =>
    ['backups', 'tiled', 'simplified'].some((folder) =>
      file.startsWith(`${project.replace(/\.\w+$/, '')}/${folder}/`),
    );
  const isDated = /_\d{4}(-\d\d){2}_\d\d(-\d\d){2}(_crash)?\/[^/]+$|\.backup\.ldtk$/.test(file);
  return projects.some(inFolderOf) || (isDated && projects.includes(file));
}

/** Each of a project's levels needs it, and it can be many megabytes. */
const parsed = new Map<string, { bytes: Buffer; project: Project }>();

export function readProject(files: Files): Project {
  const file = files.map;
  const bytes = files.read(file);
  if (!parsed.get(file)?.bytes.equals(bytes)) {
    const fields = parseDocument(files, file);
    const version = Object(fields).jsonVersion;
    if (/^0\./.test(version)) {
      const cause = `it was saved by LDtk ${version}`;
      files.fail({ file, part: '' }, cause, 'Save it again from LDtk 1.0 or later');
    }
    parsed.set(file, {
      bytes,
      project: validate(files, { file, part: '' }, projectSchema, fields),
    });
  }
  return parsed.get(file)!.project;
}

const worldsOf = (project: Project): World[] => [project, ...project.worlds];

export const levelsOf = (project: Project): LevelEntry[] =>
  worldsOf(project).flatMap(({ levels }) => levels);

/** In the project's order. */
export const ldtkLevelNames = (file: string): string[] =>
  levelsOf(readProject(new Files('LDtk', file))).map(({ identifier }) => identifier);

/** What a level refers to by its `uid`. */
export function definition<T extends { uid: number }>(
  files: Files,
  place: Place,
  definitions: T[],
  uid: number,
): T {
  const cause = `it uses definition ${uid}, which the project does not have`;
  return definitions.find((it) => it.uid === uid) ?? files.fail(place, cause, files.saveAgain);
}

export function neighboursOf({ project, entry, nameOf }: Reading, level: Level): Neighbour[] {
  const { worldLayout, levels } = worldsOf(project).find((it) => it.levels.includes(entry))!;
  const seen = (other: LevelEntry | undefined, side: string, x: number, y: number): Neighbour[] =>
    other ? [{ name: nameOf(other), side, x, y, width: other.pxWid, height: other.pxHei }] : [];

  // Levels in a row or a column have no place in the world, and LDtk lists no neighbours for them.
  const [before, after] = [-1, 1].map(
    (step): LevelEntry | undefined => levels[levels.indexOf(entry) + step],
  );
  if (worldLayout === 'LinearHorizontal') {
    return [...seen(before, 'w', -(before?.pxWid ?? 0), 0), ...seen(after, 'e', entry.pxWid, 0)];
  }
  if (worldLayout === 'LinearVertical') {
    return [...seen(before, 'n', 0, -(before?.pxHei ?? 0)), ...seen(after, 's', 0, entry.pxHei)];
  }
  return level.__neighbours.flatMap(({ levelIid, dir }) => {
    const other = levels.find(({ iid }) => iid === levelIid);
    return other ? seen(other, dir, other.worldX - entry.worldX, other.worldY - entry.worldY) : [];
  });
}
