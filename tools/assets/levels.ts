import { join, posix } from 'node:path';
import type { Plan } from '../../src/systems/kit/levels/index.ts';
import { shortHash } from '../../src/systems/services/assets/forTools.ts';
import {
  convertLevel,
  isLdtkFile,
  isLdtkLeftover,
  isMapFile,
  ldtkLevelNames,
  ruleMaps,
} from '../levels/index.ts';
import type { ConvertedLevel } from '../levels/build.ts';
import { Rooms } from '../levels/rooms.ts';
import type { FileCache } from './files.ts';
import { clash, giveKeys, naturalOrder, pathKey, stemOf, type Named } from './names.ts';

export interface Level {
  /** What `levelNames`, saves and replays call it: the shortest of its keys. */
  name: string;
  keys: string[];
  /** Where the converted level ships. */
  address: string;
  file: string;
  /** Which of an LDtk project's levels it is. */
  identifier?: string;
}

type Found = Named & Pick<Level, 'file' | 'identifier'>;
type Blame = (address: string, fault: string) => void;

/** The levels in public/assets/levels: finds, names, orders and converts them. */
export class Levels {
  private levels: Level[] = [];
  private rooms?: Rooms<Level>;
  private readonly sources: { address: string; file: string }[] = [];

  constructor(
    private readonly folder: string,
    private readonly cache: FileCache,
    private readonly warnings: Set<string>,
  ) {}

  /** Whether a file of public/ is a level's source, which does not ship as it is. */
  take(address: string, file: string): boolean {
    if (/^assets\/levels\//i.test(address)) {
      this.sources.push({ address, file });
      return true;
    }
    if (/\.(tm[xj]|ldtk)$/i.test(address)) {
      this.warnings.add(`public/${address} is no level. Move it to public/assets/levels.`);
    }
    if (/\.world$/i.test(address)) {
      this.warnings.add(`public/${address} joins no rooms. Move it to public/assets/levels.`);
    }
    return /\.(tmx|tmj|tsx|tsj|tx|tj|ldtkl?|world)$/i.test(address);
  }

  /** The levels in playing order. Call it once. */
  list(blame: Blame): Level[] {
    const found = this.find(blame);
    giveKeys(found, (key) => key.toLowerCase()); // one file on Windows and macOS
    const keyless = found.find(({ keys }) => keys.length === 0);
    if (keyless) blame(keyless.address, clash(keyless, found));

    // Once names repeat, as world1/1 and world2/1 do, the folders must be what sets the order.
    const byFolder = found.some(({ keys }) => keys[0]?.includes('/'));
    // A project's levels share its place, and so keep their own order.
    const place = ({ address }: Named): string =>
      (byFolder ? pathKey : posix.basename)(stemOf(address));
    this.levels = found
      .filter(({ keys }) => keys.length > 0)
      .sort((a, b) => naturalOrder(place(a), place(b)))
      .map(({ keys, file, identifier }) => ({
        name: keys[0],
        keys,
        address: `assets/levels/${keys[0]}.json`,
        file,
        identifier,
      }));
    return this.levels;
  }

  /** The files that a level ships as, by address. */
  async convert(level: Level): Promise<Map<string, Uint8Array>> {
    const worlds = this.sources.map(({ file }) => file).filter((file) => /\.world$/i.test(file));
    this.rooms ??= new Rooms(this.levels, worlds, (it) => this.convertAlone(it));
    const { json, images, warnings } = await this.rooms.join(level);
    for (const warning of warnings) this.warnings.add(warning);
    const files = new Map<string, Uint8Array>();
    for (const [path, bytes] of images) files.set(posix.join('assets/levels', path), bytes);
    return files.set(level.address, Buffer.from(json));
  }

  private convertAlone({ file, identifier }: Level): Promise<ConvertedLevel> {
    // A level names its neighbours, which another file may have robbed of their short names.
    const renamed = this.levels
      .filter((it) => it.file === file && it.identifier && it.identifier !== it.name)
      .map((it): [string, string] => [it.identifier!, it.name]);
    const make = () =>
      convertLevel(file, join(this.folder, 'assets'), identifier, new Map(renamed));
    const id = identifier ? `${file} ${identifier} ${renamed}` : file;
    return this.cache.get(file, make, (made) => made.sources, id);
  }

  /** Every map and each level of every project, but no automapping rule, backup or export. */
  private find(blame: Blame): Found[] {
    const { sources } = this;
    const rules = sources.flatMap(({ file }) =>
      /rules[^/\\]*\.txt$/i.test(file) ? ruleMaps(file) : [],
    );
    const projects = sources.filter(({ file }) => isLdtkFile(file)).map(({ address }) => address);
    return sources.flatMap(({ address, file }): Found[] => {
      const stem = stemOf(address);
      if (rules.includes(file) || isLdtkLeftover(address, projects)) return [];
      if (!projects.includes(address))
        return isMapFile(file) ? [{ address, stem, keys: [], file }] : [];
      try {
        return ldtkLevelNames(file).map((identifier) => ({
          address,
          stem: `${stem}/${identifier}`,
          keys: [],
          file,
          identifier,
        }));
      } catch (error) {
        blame(
          address,
          (error as Error).message.replace(/^.*?\.(ldtk|json)(?=[,:] )/i, 'cannot be read'),
        );
        return [];
      }
    });
  }
}

/** A tileset saved as .json can lie anywhere, and only its content tells it from data. */
export const isLevelSource = (json: unknown): boolean =>
  Object(json).type === 'tileset' && Boolean(Object(json).tiledversion);

/** Each by the level's name. */
export interface LevelHashes {
  /** The start of its hash. */
  hashes: [name: string, hash: string][];
  /** A hash that stays the same when the rooms that its doors lead to are renamed. */
  shapes: [name: string, hash: string][];
}

/** The levels among the files that ship. */
export function shippedLevels(files: Map<string, Uint8Array>): { name: string; plan: Plan }[] {
  return [...files].flatMap(([address, bytes]) => {
    const name = /^assets\/levels\/(.*)\.json$/.exec(address)?.[1];
    return name ? { name, plan: JSON.parse(new TextDecoder().decode(bytes)).plan as Plan } : [];
  });
}

export function hashLevels(files: Map<string, Uint8Array>): LevelHashes {
  const levels = shippedLevels(files);
  return {
    hashes: levels.map(({ name, plan }) => [name, shortHash(plan.hash)]),
    shapes: levels.map(({ name, plan }) => [name, shortHash(plan.shapeHash)]),
  };
}
