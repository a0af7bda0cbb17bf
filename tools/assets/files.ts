import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const LEFTOVER_NAME = /^(\.|~\$|(thumbs\.db|desktop\.ini|__macosx)$)|~$|^#.*#$/i;
const LEFTOVER_TYPE =
  /\.(ps[db]|ai|kra|xcf|pdn|pxo|af(design|photo)|blend\d?|tps|aup3?|bak|tmp|swp|crdownload|tiled-(project|session))$/i;

/** Paths of the files under `folder`, with forward slashes and without editors' leftovers. */
export function listFiles(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })) return [];
  return readdirSync(folder)
    .filter((name) => !LEFTOVER_NAME.test(name))
    .sort()
    .flatMap((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      if (stats?.isDirectory()) return listFiles(join(folder, name)).map((n) => `${name}/${n}`);
      return stats && !LEFTOVER_TYPE.test(name) ? [name] : [];
    });
}

/** An address as a URL: # % and ? in a name stay part of the name. */
export const urlOf = (address: string): string =>
  address.split('/').map(encodeURIComponent).join('/');

const changedAt = (file: string): number =>
  statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? NaN;

/** File systems stamp a change up to this long before the clock's time. */
const STAMP_LAG_MS = 20;

/** Keeps what was made from a file until one of its sources changes. Failures are not kept. */
export class FileCache {
  /** Every file that anything was made from. */
  readonly sources = new Set<string>();
  private readonly entries = new Map<string, { value: unknown; stamps: [string, number][] }>();

  async get<T>(
    file: string,
    make: () => Promise<T>,
    sourcesOf?: (made: T) => string[],
    id = file,
  ): Promise<T> {
    const entry = this.entries.get(id);
    if (entry?.stamps.every(([source, time]) => changedAt(source) === time))
      return entry.value as T;

    const started = Date.now() - STAMP_LAG_MS;
    const value = await make();
    const stamps = [file, ...(sourcesOf?.(value) ?? [])].map((source): [string, number] => {
      this.sources.add(source);
      const time = changedAt(source);
      const savedMeanwhile = time >= started && time <= Date.now() + STAMP_LAG_MS;
      return [source, savedMeanwhile ? NaN : time];
    });
    this.entries.set(id, { value, stamps });
    return value;
  }
}
