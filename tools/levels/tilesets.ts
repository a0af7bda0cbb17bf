import type { Box, Plan, Values } from '../../src/systems/kit/levels/index.ts';
import type { Files, Place } from './files.ts';
import type { Images, Source } from './images.ts';
import { solidity, type Properties } from './properties.ts';
import type { Tile, Tileset } from './map.ts';
import { convexParts } from './shapes.ts';

/** One tile: what its tileset says of it, and where its picture is. */
export interface TileInfo {
  set: OpenTileset;
  tile?: Tile;
  source: Source;
  box: Box;
}

interface OpenTileset extends Tileset {
  place: Place;
  /** By id. A collection of images may skip ids. */
  all: Map<number, TileInfo>;
  columns: number;
}

const tileOf = ({ file, part }: Place, id: number): Place => ({
  file,
  part: `${part}, tile ${id}`,
});

/** A map's tilesets, and which of their tiles it uses. */
export class Tilesets {
  readonly used = new Map<number, TileInfo>();
  readonly animations: Plan['animations'] = {};
  private readonly sets: OpenTileset[] = [];

  constructor(
    private readonly files: Files,
    private readonly images: Images,
  ) {}

  /** Add them in the order of their gids. `source` stands in for the image that it names. */
  async add(tileset: Tileset, file: string, source?: Source): Promise<void> {
    const place = { file, part: `tileset "${tileset.name}"` };
    const set: OpenTileset = { ...tileset, place, all: new Map(), columns: 1 };
    this.sets.push(set);
    if (set.image)
      this.cutSheet(
        set,
        source ?? (await this.images.open(place, set.image, set.transparentcolor)),
      );
    else if (set.tiles.length) await this.openCollection(set);
  }

  get nextGid(): number {
    const last = this.sets.at(-1);
    return last ? last.firstgid + Math.max(0, ...[...last.all.keys()].slice(-1)) + 1 : 1;
  }

  firstGid(file: string): number | undefined {
    return this.sets.find((set) => set.place.file === file)?.firstgid;
  }

  /** Looks a tile up, and notes that it and the frames of its animation must ship. */
  use(gid: number, place: () => Place): TileInfo {
    const known = this.used.get(gid);
    if (known) return known;
    const set = this.sets.findLast((it) => it.firstgid <= gid);
    const info = set?.all.get(gid - set.firstgid);
    if (!set || !info) {
      this.files.fail(
        place(),
        `tile id ${gid} is outside every tileset${set ? ` ("${set.name}" starts at ${set.firstgid} and has ${set.all.size} tiles)` : ''}`,
        `Erase or replace that tile in ${this.files.editor}, or restore the tileset or image that held it`,
      );
    }
    this.used.set(gid, info);
    if (info.tile?.animation?.length) {
      const frames = info.tile.animation.map((it) => ({
        gid: set.firstgid + it.tileid,
        ms: it.duration,
      }));
      const part = `${set.place.part}, animation of tile ${info.tile.id}`;
      for (const frame of frames) this.use(frame.gid, () => ({ ...set.place, part }));
      this.animations[gid] = frames;
    }
    return info;
  }

  /** The tiles that have properties or collision shapes. */
  described(properties: Properties): { gid: number; values: Values; hasShapes: boolean }[] {
    return this.sets
      .flatMap(({ firstgid, tiles, place }) =>
        tiles.map((tile) => ({
          gid: firstgid + tile.id,
          values: properties.values(tileOf(place, tile.id), tile.type, tile.properties),
          hasShapes: Boolean(tile.objectgroup?.objects.length),
        })),
      )
      .filter(({ values, hasShapes }) => hasShapes || Object.keys(values).length)
      .sort((a, b) => a.gid - b.gid);
  }

  /** The tiles that the game can tell apart. A tile stands on its cell's bottom left corner. */
  plan(properties: Properties, cellHeight: number): Plan['tiles'] {
    const planned: Plan['tiles'] = {};
    for (const { firstgid, all, tileoffset, place } of this.sets) {
      for (const [id, { tile, box: cut }] of all) {
        if (!tile) continue;
        const { width, height } = cut;
        const values = properties.values(tileOf(place, id), tile.type, tile.properties);
        const drawn = tile.objectgroup?.objects ?? [];
        const box = { x: tileoffset.x, y: tileoffset.y + cellHeight - height, width, height };
        const shapes = drawn.flatMap((shape) => convexParts(shape, box));
        if (drawn.length && !shapes.length && this.used.has(firstgid + id)) {
          this.files.warn(
            tileOf(place, id),
            'its collision shape has no inside, so the whole cell counts',
            'Draw a rectangle or a closed polygon',
          );
        }
        if (!tile.type && !shapes.length && !Object.keys(values).length) continue;
        planned[firstgid + id] = {
          type: tile.type,
          properties: values,
          solid: solidity(values),
          shapes,
          box,
        };
      }
    }
    return planned;
  }

  /**
   * Every sheet, extruded. Each used tile of a collection becomes a sheet of its own, because
   * Phaser drops a collection's properties and sub-rectangles.
   */
  async ship(properties: Properties): Promise<Tileset[]> {
    const shipped: Promise<Tileset>[] = [];
    for (const { place, all, columns, ...set } of this.sets) {
      // Phaser gives a tile the properties that are listed here, and knows nothing of classes.
      const withDefaults = (tile: Tile): Tile => ({
        ...tile,
        properties: properties.merged(tile.type, tile.properties),
      });
      const sheet = async (tiles: TileInfo[], fields: Partial<Tileset>): Promise<Tileset> => ({
        ...set,
        ...fields,
        transparentcolor: undefined,
        ...(await this.images.addTiles(
          tiles[0].source,
          tiles.map((it) => it.box),
          columns,
        )),
      });
      if (set.tilerendersize === 'grid') {
        this.files.warn(
          place,
          'tiles are drawn at their own size, not the grid size',
          'Resize the image to suit the grid',
        );
      }
      if (set.image) {
        shipped.push(sheet([...all.values()], { tiles: set.tiles.map(withDefaults) }));
        continue;
      }
      for (const [id, info] of all) {
        if (this.used.get(set.firstgid + id) !== info) continue;
        const { type, properties, objectgroup } = withDefaults(info.tile!);
        const tiles = [{ id: 0, type, properties, objectgroup }];
        shipped.push(
          sheet([info], { name: `${set.name}/${id}`, firstgid: set.firstgid + id, tiles }),
        );
      }
    }
    return Promise.all(shipped);
  }

  /** As in Tiled, the image's real size counts, not the size that the file states. */
  private cutSheet(set: OpenTileset, source: Source): void {
    const { tilewidth: width, tileheight: height, margin, spacing } = set;
    const fit = (length: number, tile: number): number =>
      tile && Math.floor((length - margin + spacing) / (tile + spacing));
    const rows = fit(source.height, height);
    set.columns = fit(source.width, width);
    if (rows < 1 || set.columns < 1) {
      this.files.fail(
        set.place,
        `no tile of ${width} × ${height} fits in the ${source.width} × ${source.height} image "${set.image}"`,
        `Correct the tile size in ${this.files.editor}, or restore the image`,
      );
    }
    const tiles = new Map(set.tiles.map((tile) => [tile.id, tile]));
    for (let id = 0; id < rows * set.columns; id++) {
      const x = margin + (id % set.columns) * (width + spacing);
      const y = margin + Math.floor(id / set.columns) * (height + spacing);
      set.all.set(id, { set, tile: tiles.get(id), source, box: { x, y, width, height } });
    }
  }

  private async openCollection(set: OpenTileset): Promise<void> {
    for (const tile of set.tiles.toSorted((a, b) => a.id - b.id)) {
      if (!tile.image) continue;
      const place = tileOf(set.place, tile.id);
      const source = await this.images.open(place, tile.image, tile.transparentcolor);
      const { x = 0, y = 0 } = tile;
      const box = { x, y, width: tile.width || source.width, height: tile.height || source.height };
      if (x + box.width > source.width || y + box.height > source.height) {
        this.files.fail(
          place,
          `its rectangle reaches outside the image "${tile.image}"`,
          'Correct its Image Rect in Tiled',
        );
      }
      set.all.set(tile.id, { set, tile, source, box });
    }
  }
}
