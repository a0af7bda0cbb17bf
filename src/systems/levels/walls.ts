import type Phaser from 'phaser';
import { indexIn, type Cells } from './parse';
import type { Box, Plan, PlannedTiles } from './plan';
import { fillRows, watchEdits } from './rows';
import { tagsOf } from './tags';

type LayerData = Phaser.Tilemaps.LayerData;
type Tile = Phaser.Tilemaps.Tile;
type CellTest = (layer: LayerData, x: number, y: number) => unknown;

/** The shape of such a tile is its hitbox, and does not make it solid. */
const PASSABLE = /^(ladder|water|spike|lava|hazard)s?$/;

const FACES = [
  ['faceLeft', -1, 0],
  ['faceRight', 1, 0],
  ['faceTop', 0, -1],
  ['faceBottom', 0, 1],
] as const;

const isSolid: CellTest = (layer, x, y) => layer.data[y]?.[x]?.collides;

/** Which tiles of a level are solid, at its start and through its edits. */
export class Walls {
  static readonly of = new WeakMap<Phaser.Tilemaps.Tilemap, Walls>();

  /** The layers that have any. */
  readonly layers: Phaser.Tilemaps.TilemapLayer[] = [];
  private readonly solidAtStart = new Map<LayerData, (x: number, y: number) => boolean>();

  constructor(map: Phaser.Tilemaps.Tilemap, plan: Plan, cells: Cells[]) {
    const all = Object.keys(map.tiles).map(Number);
    map.layers.forEach((layer, n) => {
      const { values, used } = cells[n];
      const solid = new Set(solidIndexes(plan, plan.tileLayers[n], all));
      layer.collideIndexes = [...solid]; // for tiles that the game puts down later
      fillRows(map, layer, cells[n], (tile) => {
        if (solid.has(tile.index)) this.makeSolid(tile);
      });
      watchEdits(layer.tilemapLayer, [layer], this.changed);
      if (!used.some((index) => solid.has(index))) return;
      this.layers.push(layer.tilemapLayer);
      this.solidAtStart.set(
        layer,
        (x, y) => x >= 0 && x < layer.width && solid.has(indexIn(values[y * layer.width + x])),
      );
    });
    watchEdits(map, map.layers, this.changed);
    Walls.of.set(map, this);
  }

  readonly wasSolid: CellTest = (layer, x, y) => this.solidAtStart.get(layer)?.(x, y);

  /** Phaser opens a face again only when the tile that covered it was in the same layer. */
  uncover(layer: Phaser.Tilemaps.TilemapLayer, { x, y, width, height }: Box): void {
    if (this.solidAtStart.size < 2) return;
    for (const tile of layer.getTilesWithinWorldXY(x, y, width, height, { isColliding: true })) {
      for (const [face, x, y] of FACES) {
        tile[face] ||= this.beside(tile, x, y, this.wasSolid) && !this.beside(tile, x, y, isSolid);
      }
    }
  }

  private makeSolid(tile: Tile): void {
    tile.setCollision(true, true, true, true, false);
    tile.setSize(tile.baseWidth, tile.baseHeight, tile.baseWidth, tile.baseHeight); // not its picture's
    // Bodies catch on faces inside a wall. Phaser would remove only those within one layer.
    for (const [face, x, y] of FACES) tile[face] = !this.beside(tile, x, y, this.wasSolid);
  }

  /** Whether the next cell passes a test, in any layer of walls that lies on the same grid. */
  private beside({ layer: from, x, y }: Tile, dx: number, dy: number, test: CellTest): boolean {
    for (const to of this.solidAtStart.keys()) {
      const column = x + dx + (from.x - to.x) / to.tileWidth;
      const row = y + dy + (from.y - to.y) / to.tileHeight;
      const aligned = to.tileWidth === from.tileWidth && !(column % 1 || row % 1);
      if (aligned && to.tilemapLayer && test(to, column, row)) return true;
    }
    return false;
  }

  /** Phaser's `replaceByIndex` and its kin change a tile and leave its collision as it was. */
  private readonly changed = (tile: Tile): void => {
    const solid = tile.layer.collideIndexes.includes(tile.index);
    if (solid !== tile.collides) tile.setCollision(solid);
    const layer = tile.tilemapLayer!;
    if (solid && !this.layers.includes(layer)) this.layers.push(layer);
  };
}

function solidIndexes(plan: Plan, layer: PlannedTiles, all: number[]): number[] {
  if (layer.solid === false) return [];
  if (layer.solid || tagsOf(layer).includes('oneway')) return all;
  const marked = new Set(plan.solidTiles);
  return all.filter((index) => {
    const tile = plan.tiles[index];
    const tags = [...tagsOf(tile), ...tagsOf(layer)];
    const byShape = marked.has(index) && !tags.some((tag) => PASSABLE.test(tag));
    return tile?.solid ?? (byShape || tags.includes('oneway'));
  });
}
