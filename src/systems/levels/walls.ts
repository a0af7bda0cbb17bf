import type Phaser from 'phaser';
import type { Plan } from './plan';

/** Makes solid tiles collide, and returns the layers that have any. */
export function buildWalls(
  map: Phaser.Tilemaps.Tilemap,
  plan: Plan,
): Phaser.Tilemaps.TilemapLayer[] {
  const solidTiles = new Set(plan.solidTiles);
  const walls = new Set<Phaser.Tilemaps.LayerData>();
  const solids: Phaser.Tilemaps.Tile[] = [];
  map.layers.forEach((layer, index) => {
    const { solid } = plan.tileLayers[index];
    if (solid === false) return;
    const gids = new Set(solidTiles);
    for (const row of layer.data) {
      for (const tile of row) {
        if (!tile || !(solid || solidTiles.has(tile.index))) continue;
        tile.setCollision(true, true, true, true, false);
        tile.setSize(map.tileWidth, map.tileHeight, map.tileWidth, map.tileHeight); // not its picture's
        solids.push(tile);
        gids.add(tile.index);
        walls.add(layer);
      }
    }
    layer.collideIndexes = [...gids]; // for tiles that the game puts down later
  });

  // Bodies catch on faces inside a wall. Phaser would remove only those within one layer.
  const layers = [...walls];
  const open = (from: Phaser.Tilemaps.LayerData, x: number, y: number): boolean =>
    !layers.some(
      (to) =>
        to.data[y + (from.y - to.y) / map.tileHeight]?.[x + (from.x - to.x) / map.tileWidth]
          ?.collides,
    );
  for (const tile of solids) {
    const { layer, x, y } = tile;
    tile.faceLeft = open(layer, x - 1, y);
    tile.faceRight = open(layer, x + 1, y);
    tile.faceTop = open(layer, x, y - 1);
    tile.faceBottom = open(layer, x, y + 1);
  }
  return layers.map((layer) => layer.tilemapLayer);
}
