import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

/** Node can make no string of twice this. */
export const MAX_FILE_MB = 256;

/** A file's text, to tell its kind by. One that `Files.read` would refuse has none. */
export function peek(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  const isReadable = stats?.isFile() && stats.size <= MAX_FILE_MB * 1e6;
  return isReadable ? new TextDecoder().decode(readFileSync(file)) : '';
}

/** A spot in one of the owner's files. */
export interface Place {
  file: string;
  part: string;
}

/** The files of one conversion: finds and reads them, and words what is wrong with them. */
export class Files {
  readonly sources = new Set<string>();
  readonly warnings = new Set<string>();
  private readonly listings = new Map<string, string[]>();
  /** Where the level is: a whole file, or a part of one that holds several. */
  level: Place;

  constructor(
    readonly editor: 'Tiled' | 'LDtk',
    readonly map: string,
  ) {
    this.level = { file: map, part: '' };
  }

  get saveAgain(): string {
    return `Save it again from ${this.editor}, or restore it from version control`;
  }

  /** A part of the level, or all of it. */
  at(part = ''): Place {
    return { ...this.level, part: [this.level.part, part].filter(Boolean).join(', ') };
  }

  fail(place: Place, cause: string, cure: string): never {
    throw new Error(this.word(place, cause, cure));
  }

  warn(place: Place, cause: string, cure: string): void {
    this.warnings.add(this.word(place, cause, cure));
  }

  read(file: string): Buffer {
    this.sources.add(file);
    const place = { file, part: '' };
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) this.fail(place, 'there is no such file', 'Put it back');
    if (stats.size > MAX_FILE_MB * 1e6) {
      this.fail(place, `the file is over the limit of ${MAX_FILE_MB} MB`, 'Split it up');
    }
    return readFileSync(file);
  }

  /** Follows a path that a file gives, with the same outcome on every system. */
  find(place: Place, reference: string, kind: string): string {
    const wanted = path.posix.normalize(reference.replaceAll('\\', '/'));
    let found = wanted.startsWith('/') ? '/' : path.dirname(place.file);
    for (const name of wanted.split('/').filter(Boolean)) {
      // macOS may store an accent apart from its letter.
      const entries = this.list(found);
      const entry = ['.', '..', ...entries].find((it) => it.normalize() === name.normalize());
      if (entry) {
        found = path.join(found, entry);
        continue;
      }
      const fold = (text: string): string => text.normalize().toLowerCase();
      const near = entries.find((it) => fold(it) === fold(name));
      if (near) {
        this.fail(
          place,
          `the ${kind} "${reference}" differs in letter case from "${near}" on disk, which works only on some systems`,
          `Rename "${near}" to "${name}", or correct the path`,
        );
      }
      this.fail(
        place,
        `the ${kind} "${reference}" is missing`,
        `Put it there, or copy it into the project and locate it again in ${this.editor}`,
      );
    }
    return found;
  }

  /** For a file that a level can be played without. */
  findOrWarn(place: Place, reference: string, kind: string): string | undefined {
    try {
      return this.find(place, reference, kind);
    } catch (error) {
      this.sources.add(path.resolve(path.dirname(place.file), reference));
      this.warnings.add((error as Error).message);
    }
  }

  list(folder: string): string[] {
    if (!this.listings.has(folder)) {
      const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
      this.listings.set(folder, isFolder ? readdirSync(folder).sort() : []);
    }
    return this.listings.get(folder)!;
  }

  private word({ file, part }: Place, cause: string, cure: string): string {
    const show = (absolute: string): string => {
      const relative = path.relative('.', absolute);
      return (relative.startsWith('..') ? absolute : relative).replaceAll(path.sep, '/');
    };
    const user = file === this.map ? '' : ` (used by ${show(this.map)})`;
    return `${show(file)}${user}${part && `, ${part}`}: ${cause}. ${cure}.`;
  }
}
