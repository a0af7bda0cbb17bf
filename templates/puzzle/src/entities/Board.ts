import Phaser from 'phaser';
import { burst, image, Panel, theme, tween } from 'tickstart';
import { METER } from '../config';
import { cellsOf, fits, SIZE, widthOf, type Cell, type Grid, type Tile } from '../rules';

export const BOARD_Y = -170;

/** Where the middle of a piece is, with its top left corner at this cell. The default is one tile. */
export function middleOf({ x, y }: Cell, piece: Grid = [[1]]): [number, number] {
  return [
    (x + (widthOf(piece) - SIZE) / 2) * METER,
    (y + (piece.length - SIZE) / 2) * METER + BOARD_Y,
  ];
}

/** The tiles on the board, and a drop zone for each cell. */
export class Board {
  private readonly scene: Phaser.Scene;
  private readonly zones: Phaser.GameObjects.Zone[] = [];
  private readonly tiles: Phaser.GameObjects.Image[] = [];
  private readonly hints: Phaser.GameObjects.Group;

  constructor(scene: Phaser.Scene, grid: Grid) {
    this.scene = scene;
    new Panel(scene, 0, BOARD_Y, SIZE * METER + 40, SIZE * METER + 40).disableInteractive();
    for (const cell of cellsOf(grid)) {
      this.tiles.push(this.addTile(cell));
      const zone = scene.add.zone(0, 0, METER, METER).setRectangleDropZone(METER, METER);
      this.zones.push(zone.setData('cell', cell).setName(`${'ABCDEFGH'[cell.x]}${cell.y + 1}`));
    }
    this.hints = scene.add.group();
  }

  show(grid: Grid): void {
    cellsOf(grid).forEach(({ tile }, i) => this.tiles[i]!.setFrame(tile));
  }

  /** Opens a drop zone wherever the piece fits: at its middle, or `below` that for a finger. */
  openZones(grid: Grid, piece: Grid, below: number): void {
    for (const zone of this.zones) {
      const cell: Cell = zone.getData('cell');
      const [x, y] = middleOf(cell, piece);
      zone.setPosition(x, y + below).input!.enabled = fits(grid, piece, cell);
    }
  }

  /** Shows where a piece would land, and lights up what it would clear. */
  hint(landing: Tile[] = [], cleared: Cell[] = []): void {
    this.hints.clear(true, true);
    for (const tile of landing) this.hints.add(this.addTile(tile).setAlpha(0.45));
    for (const cell of cleared) {
      this.hints.add(
        this.scene.add.rectangle(...middleOf(cell), METER, METER, theme.color.text, 0.35),
      );
    }
  }

  /** Pops these tiles, in a wave from one cell. Resolves when the last has gone. */
  async pop(cleared: Tile[], from: Cell): Promise<void> {
    const { scene } = this;
    const popOne = async (tile: Tile): Promise<void> => {
      const copy = this.addTile(tile);
      const delay = 35 * Phaser.Math.Distance.Snake(tile.x, tile.y, from.x, from.y);
      await tween(scene, { targets: copy, scale: 1.2, delay, duration: 80 });
      burst(scene, copy, { texture: 'spark', count: 4, size: 56, speed: 6 * METER, ms: 600 });
      await tween(scene, { targets: copy, scale: 0, angle: 90, duration: 160 });
      copy.destroy();
    };
    await Promise.all(cleared.map(popOne));
  }

  private addTile(tile: Tile): Phaser.GameObjects.Image {
    return this.scene.add.image(...middleOf(tile), image('tiles'), tile.tile);
  }
}
