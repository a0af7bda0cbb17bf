import Phaser from 'phaser';
import type { Outline } from './outlines';
import type { Box, Plan } from './plan';
import { Shapes } from './shapes';

type Tile = Phaser.Tilemaps.Tile;

/** The side of the squares that props are filed by, in tiles. */
const SQUARE = 4;

/** Tile objects that block. Each stands as a tile of a hidden layer, so colliders need no more. */
export class Props extends Shapes {
  readonly layer: Phaser.Tilemaps.TilemapLayer;
  private readonly drawn = new Map<Tile, Outline[]>();
  private readonly squares = new Map<number, Tile[]>();

  constructor(
    map: Phaser.Tilemaps.Tilemap,
    plan: Plan,
    private readonly meter: number,
  ) {
    super(map, { ...plan, tileLayers: [] });
    this.layer = map.createBlankLayer('Tile objects', [], 0, 0, 1, 1, meter, meter)!;
    this.layer.setVisible(false);
  }

  /** It blocks for as long as its picture exists. */
  add(picture: Phaser.GameObjects.GameObject, index: number, outlines: Outline[]): void {
    const { meter } = this;
    const box = Phaser.Geom.Rectangle.FromPoints(outlines.flat());
    const [x, y] = [Math.floor(box.centerX / meter), Math.floor(box.centerY / meter)];
    const tile = new Phaser.Tilemaps.Tile(
      this.layer.layer,
      index,
      x,
      y,
      meter,
      meter,
      meter,
      meter,
    );
    this.drawn.set(tile.setCollision(true, true, true, true, false), outlines);
    for (const key of this.keys(box))
      this.squares.set(key, [...(this.squares.get(key) ?? []), tile]);
    picture.once('destroy', () => {
      tile.resetCollision(false);
      this.onEdit?.(tile);
    });
  }

  near(_layer: unknown, area: Box): Tile[] {
    return [...new Set(this.keys(area).flatMap((key) => this.squares.get(key) ?? []))];
  }

  outlines(tile: Tile): Outline[] {
    return this.drawn.get(tile) ?? [];
  }

  reachOf(tile: Tile): Box {
    return Phaser.Geom.Rectangle.FromPoints(this.outlines(tile).flat());
  }

  private keys({ x, y, width, height }: Box): number[] {
    const side = SQUARE * this.meter;
    const keys = [];
    for (let row = Math.floor(y / side); row * side <= y + height; row++) {
      for (let column = Math.floor(x / side); column * side <= x + width; column++) {
        keys.push(row * 0x10000 + column);
      }
    }
    return keys;
  }
}
