import type Phaser from 'phaser';
import type { Level } from './level';
import { grown, overlaps, type Outline } from './outlines';
import type { Box, Plan, PlannedTile, PlannedTiles, Point } from './plan';
import { plainName, tagsOf } from './tags';

type Tile = Phaser.Tilemaps.Tile;
type Layer = Phaser.Tilemaps.TilemapLayer;

/** Nearer than this to a solid tile, in pixels, is touching it. */
const CONTACT = 0.001;

export const corners = ({ x, y, width, height }: Box): Outline => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

/** Where in the world a level's tiles are, by their shapes. */
export class Shapes {
  static readonly of = new WeakMap<Phaser.Tilemaps.Tilemap, Shapes>();

  readonly layers: Map<Phaser.Tilemaps.LayerData, PlannedTiles>;
  /** Hears of a tile that has stopped blocking by no edit of a layer. */
  onEdit?: (tile: Tile) => void;
  readonly tiles: Plan['tiles'];
  /** The farthest that a shape may reach out of its cell, in the map's pixels. */
  private overhang = 0;

  constructor(map: Phaser.Tilemaps.Tilemap, { tiles, tileLayers }: Plan) {
    this.tiles = tiles;
    this.layers = new Map(map.layers.map((layer, n) => [layer, tileLayers[n]]));
    for (const { shapes, box } of Object.values(tiles)) {
      for (const { x, y } of shapes.length ? [...shapes.flat(), ...corners(box)] : []) {
        this.overhang = Math.max(this.overhang, -x, -y, x - map.tileWidth, y - map.tileHeight);
      }
    }
    Shapes.of.set(map, this);
  }

  /** The tiles whose shapes may reach into an area, less those in cells that `skips` has seen to. */
  near(
    { layer, x, y, scaleX, scaleY }: Layer,
    area: Box,
    skips?: (column: number, row: number) => boolean,
  ): Tile[] {
    const { tileWidth, tileHeight, width, height, data } = layer;
    const { overhang } = this;
    const [across, down] = [(area.x - x) / scaleX, (area.y - y) / scaleY];
    const left = Math.max(Math.floor((across - overhang) / tileWidth), 0);
    const top = Math.max(Math.floor((down - overhang) / tileHeight), 0);
    const right = Math.min((across + area.width / scaleX + overhang) / tileWidth, width);
    const bottom = Math.min((down + area.height / scaleY + overhang) / tileHeight, height);
    const found: Tile[] = [];
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        if (skips?.(column, row)) continue;
        const tile = data[row][column];
        if (tile && tile.index >= 0) found.push(tile);
      }
    }
    return found;
  }

  /** All that the shapes of any tile in this one's cell could cover. */
  reachOf({ x, y, layer: { tileWidth, tileHeight, tilemapLayer: layer } }: Tile): Box {
    const cell = { x: x * tileWidth, y: y * tileHeight, width: tileWidth, height: tileHeight };
    const box = grown(cell, this.overhang);
    const [width, height] = [box.width * layer.scaleX, box.height * layer.scaleY];
    return { x: layer.x + box.x * layer.scaleX, y: layer.y + box.y * layer.scaleY, width, height };
  }

  /** Whether a tile has this class or property, or its layer has. */
  has({ index, layer }: Tile, tag: string): boolean {
    return tagsOf(this.tiles[index]).includes(tag) || tagsOf(this.layers.get(layer)).includes(tag);
  }

  outlines(tile: Tile): Outline[] {
    const { tileWidth: width, tileHeight: height, tilemapLayer: layer } = tile.layer;
    const planned: PlannedTile | undefined = this.tiles[tile.index];
    const inCell = planned?.shapes.length
      ? planned.shapes.map((shape) => shape.map((point) => turned(point, tile, planned.box)))
      : [corners({ x: 0, y: 0, width, height })];
    return inCell.map((shape) =>
      shape.map(({ x, y }) => ({
        x: layer.x + (tile.x * width + x) * layer.scaleX,
        y: layer.y + (tile.y * height + y) * layer.scaleY,
      })),
    );
  }
}

/** As a tile is drawn: flipped, turned about its middle, and stood on its bottom left corner. */
function turned(point: Point, { flipX, flipY, rotation }: Tile, box: Box): Point {
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  let x = (point.x - middle.x) * (flipX ? -1 : 1);
  let y = (point.y - middle.y) * (flipY ? -1 : 1);
  const quarters = Math.round(rotation / (Math.PI / 2)) & 3;
  for (let n = 0; n < quarters; n++) [x, y] = [-y, x];
  const shift = quarters % 2 ? (box.height - box.width) / 2 : 0;
  return { x: middle.x + x + shift, y: middle.y + y + shift };
}

/**
 * Returns the tiles that a sprite's body is in, and the solid ones that it rests against, if they
 * are marked with `name`. A tile is marked by its class, by a ticked property, or by either on its
 * layer. Tiles count by their collision shapes.
 */
export function tilesTouching(
  { map }: Level,
  { body }: { body: Box | null },
  name: string,
): Tile[] {
  if (!body) return [];
  const shapes = Shapes.of.get(map)!;
  const tag = plainName(name);
  const around = grown(body, CONTACT);
  return map.layers
    .flatMap(({ tilemapLayer }) => shapes.near(tilemapLayer, around))
    .filter((tile) => shapes.has(tile, tag))
    .filter((tile) =>
      shapes.outlines(tile).some((it) => overlaps(it, tile.collides ? around : body)),
    );
}
