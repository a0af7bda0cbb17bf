import path from 'node:path';
import type { Neighbour, Point } from '../../src/systems/kit/levels/index.ts';
import type { ConvertedLevel } from './build.ts';
import { planDoors, type Room } from './doors.ts';
import { Files } from './files.ts';
import { asNeighbour, readWorld } from './tiled/worlds.ts';

interface Source {
  name: string;
  keys: string[];
  file: string;
  identifier?: string;
}

/** Joins levels to each other, by their doors and by Tiled's worlds. */
export class Rooms<Level extends Source> {
  private readonly converted = new Map<Level, Promise<ConvertedLevel>>();
  private readonly worlds: Map<string, Point>[];

  constructor(
    private readonly levels: Level[],
    worlds: string[],
    private readonly convertAlone: (level: Level) => Promise<ConvertedLevel>,
  ) {
    const maps = levels.filter(({ identifier }) => !identifier).map(({ file }) => file);
    this.worlds = worlds.map((file) => readWorld(file, maps));
  }

  async join(level: Level): Promise<ConvertedLevel> {
    const alone = await this.convert(level);
    const files = new Files(alone.outline.editor, level.file);
    if (level.identifier) files.level.part = `level "${level.identifier}"`;
    const doors = await planDoors(files, await this.open(level.name), (name) => this.open(name));
    const neighbours = await this.neighboursOf(level);
    if (Object.keys(doors).length + neighbours.length === 0) return alone;

    const map = JSON.parse(alone.json);
    map.plan.doors = doors;
    map.plan.neighbours.push(...neighbours);
    return {
      ...alone,
      json: JSON.stringify(map),
      warnings: [...alone.warnings, ...files.warnings],
    };
  }

  private convert(level: Level): Promise<ConvertedLevel> {
    if (!this.converted.has(level)) this.converted.set(level, this.convertAlone(level));
    return this.converted.get(level)!;
  }

  private async open(name: string): Promise<Room> {
    const level = this.levels.find((it) => it.name === name)!;
    const stem = (file: string): string => file.normalize().replace(/\.(tm[xj]|json)$/i, '');
    const resolve = (to: string): string | undefined => {
      const beside = stem(path.resolve(path.dirname(level.file), to));
      const named = this.levels.find(({ keys }) => keys.includes(to));
      return (named ?? this.levels.find((it) => !it.identifier && stem(it.file) === beside))?.name;
    };
    return { name, resolve, objects: (await this.convert(level)).outline.objects };
  }

  /** A world's own note of a map's size may be out of date, so each map is asked. */
  private async neighboursOf(level: Level): Promise<Neighbour[]> {
    const own = (await this.convert(level)).outline;
    const neighbours: Neighbour[] = [];
    for (const world of this.worlds) {
      const origin = world.get(level.file);
      for (const other of origin ? this.levels : []) {
        const at = world.get(other.file);
        if (!at || other === level) continue;
        const { bounds, tileSize } = (await this.convert(other)).outline;
        const [x, y] = [bounds.x + at.x - origin!.x, bounds.y + at.y - origin!.y];
        const tile = Math.min(own.tileSize, tileSize);
        neighbours.push(...asNeighbour(own.bounds, { ...bounds, x, y, name: other.name }, tile));
      }
    }
    return neighbours;
  }
}
