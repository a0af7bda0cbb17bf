import type Phaser from 'phaser';
import { watchEdits } from '../../engine/patches';
import { indexAt, type Cells } from './parse';
import type { Plan, PlannedTiles } from './plan';
import { fillRows } from './rows';
import { blocksByShape, tagsOf } from './tags';

type Layer = Phaser.Tilemaps.TilemapLayer;
type Tile = Phaser.Tilemaps.Tile;

const FACES = [
  ['faceLeft', -1, 0],
  ['faceRight', 1, 0],
  ['faceTop', 0, -1],
  ['faceBottom', 0, 1],
] as const;

/** Fills a map's layers with tiles. Returns those that have walls, now and through later edits. */
export function addTiles(map: Phaser.Tilemaps.Tilemap, plan: Plan, cells: Cells[]): Layer[] {
  const all = Object.keys(map.tiles).map(Number);
  const walls: Layer[] = [];

  // Phaser's `replaceByIndex` and its kin change a tile and leave its collision as it was.
  const changed = (tile: Tile): void => {
    const solid = tile.layer.collideIndexes.includes(tile.index);
    if (solid !== tile.collides) tile.setCollision(solid);
    if (solid && !walls.includes(tile.tilemapLayer!)) walls.push(tile.tilemapLayer!);
  };

  map.layers.forEach((layer, n) => {
    const solid = new Set(solidIndexes(plan, plan.tileLayers[n], all));
    layer.collideIndexes = [...solid]; // for tiles that the game puts down later
    fillRows(map, layer, cells[n], (tile) => {
      if (!solid.has(tile.index)) return;
      tile.setCollision(true, true, true, true, false);
      tile.setSize(tile.baseWidth, tile.baseHeight, tile.baseWidth, tile.baseHeight); // not its picture's
      // For a body that separates itself, and so is left to Phaser.
      for (const [face, x, y] of FACES) {
        tile[face] = !solid.has(indexAt(cells[n], layer.width, tile.x + x, tile.y + y));
      }
    });
    watchEdits(layer.tilemapLayer, changed);
    if (cells[n].used.some((index) => solid.has(index))) walls.push(layer.tilemapLayer);
  });
  watchEdits(map, changed);
  return walls;
}

function solidIndexes(plan: Plan, layer: PlannedTiles, all: number[]): number[] {
  if (layer.solid === false) return [];
  if (layer.solid || tagsOf(layer).includes('oneway')) return all;
  const marked = new Set(plan.solidTiles);
  return all.filter((index) => {
    const tile = plan.tiles[index];
    const tags = [...tagsOf(tile), ...tagsOf(layer)];
    const byShape = marked.has(index) && blocksByShape(tile) && blocksByShape(layer);
    return tile?.solid ?? (byShape || tags.includes('oneway'));
  });
}
