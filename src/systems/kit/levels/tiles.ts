import Phaser from 'phaser';
import { engine } from '../../engine/patches';
import type { Grid, Point } from './plan';

interface TileDrawing extends Grid {
  tint: number;
  shifted?: number;
  repeatX?: boolean;
  repeatY?: boolean;
  /** The tile on show for each animated one. */
  showing?: Map<number, number>;
  offsets?: Map<Phaser.Tilemaps.Tileset, Point>;
  /** Tiles that are drawn off their cell. */
  nudges?: Map<Phaser.Tilemaps.Tile, Point>;
}

/**
 * Tells Phaser's renderer which tiles are in view and where each goes. Left alone, it misplaces
 * tiles that are larger than the grid or staggered, and draws the whole of a parallax layer.
 */
export function drawLikeTiled(layer: Phaser.Tilemaps.TilemapLayer, drawing: TileDrawing): void {
  const { across, down, stagger, order, reach, shifted, repeatX, repeatY } = drawing;
  const cells = new Phaser.GameObjects.Components.TransformMatrix(
    across.x,
    across.y,
    down.x,
    down.y,
  );

  layer.cullCallback = (data: Phaser.Tilemaps.LayerData, camera: Phaser.Cameras.Scene2D.Camera) => {
    const corners = [0, 1, 2, 3].map((corner) => {
      const { x, y } = camera.getWorldPoint(
        camera.x + camera.width * (corner & 1),
        camera.y + camera.height * (corner >> 1),
      );
      return cells.applyInverse(
        (x - layer.x - camera.scrollX * (1 - layer.scrollFactorX)) / layer.scaleX,
        (y - layer.y - camera.scrollY * (1 - layer.scrollFactorY)) / layer.scaleY,
      );
    });
    const span = (axis: 'x' | 'y', count: number, repeats?: boolean): number[] => {
      const padding = 1 + reach / Math.min(across.x, down.y);
      const first = Math.floor(Math.min(...corners.map((corner) => corner[axis])) - padding);
      const end = Math.max(...corners.map((corner) => corner[axis])) + padding;
      return repeats ? [first, end] : [Math.max(first, 0), Math.min(end, count)];
    };
    const [left, right] = span('x', data.width, repeatX);
    const [top, bottom] = span('y', data.height, repeatY);

    const drawn = [];
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const tile = data.data[repeatY ? 0 : row][repeatX ? 0 : column];
        if (!tile?.visible) continue;
        const index = drawing.showing?.get(tile.index) ?? tile.index;
        const set = layer.gidMap[index];
        if (!set) continue;
        const x = column * across.x + row * down.x + (row % 2 === shifted ? stagger.x : 0);
        const y = column * across.y + row * down.y + (column % 2 === shifted ? stagger.y : 0);
        const offset = drawing.offsets?.get(set) ?? Phaser.Math.Vector2.ZERO;
        const nudge = drawing.nudges?.get(tile) ?? Phaser.Math.Vector2.ZERO;
        // A tile stands on its cell's bottom left corner, also when it lies on its side.
        const onSide = Math.abs(Math.sin(tile.rotation)) > 0.99;
        const shift = onSide ? (set.tileHeight - set.tileWidth) / 2 : 0;
        const copy = {
          index,
          pixelX: x + offset.x + nudge.x + shift,
          pixelY: y + offset.y + nudge.y + shift + data.tileHeight - set.tileHeight,
          rotation: tile.rotation,
          flipX: tile.flipX,
          flipY: tile.flipY,
          alpha: tile.alpha,
          tint: tile.tint === 0xffffff ? drawing.tint : tile.tint,
          turn: y * order.y * 1e7 + x * order.x,
        };
        engine.copyTintMode(tile, copy);
        drawn.push(copy);
      }
    }
    return drawn.sort((a, b) => a.turn - b.turn);
  };
}
