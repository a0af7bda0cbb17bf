import Phaser from 'phaser';
import { unitOf } from '../layout';
import { look } from '../look';
import { theme, type NineSlice } from '../theme';
import { boundsBySize } from './places';

/** How a plate is filled. A picture takes only the tint. */
export interface Fill {
  color: number;
  border?: number;
  tint?: number;
}

/** The background of a part, with 0, 0 in its middle: a rounded box, or the theme's nine-slice picture. */
export class Plate extends Phaser.GameObjects.Container {
  constructor(
    scene: Phaser.Scene,
    private readonly picture: NineSlice | undefined,
    private readonly radius = theme.row.radius,
  ) {
    super(scene);
  }

  draw(width: number, height: number, fill: Fill): this {
    this.removeAll(true).setSize(width, height);
    return this.add<Phaser.GameObjects.GameObject>(
      this.picture ? this.slices(width, height, fill) : this.box(width, height, fill),
    );
  }

  /** Phaser finds no bounds in a Graphics and ignores a crop, which would spoil those of the whole part. */
  getBounds(output?: Phaser.Geom.Rectangle): Phaser.Geom.Rectangle {
    return boundsBySize(this, output);
  }

  private box(width: number, height: number, { color, border }: Fill): Phaser.GameObjects.Graphics {
    const unit = unitOf(this.scene);
    const radius = Math.min(this.radius * unit, width / 2, height / 2);
    const shape = [-width / 2, -height / 2, width, height, radius] as const;
    const box = new Phaser.GameObjects.Graphics(this.scene).fillStyle(color);
    look.fillBox(box, ...shape);
    if (border !== undefined) look.strokeBox(box, 4 * unit, border, ...shape);
    return box;
  }

  /** Phaser's own NineSlice needs WebGL. These are nine crops of the picture, each stretched into its place. */
  private slices(width: number, height: number, { tint }: Fill): Phaser.GameObjects.Image[] {
    const { image, corner, scale = 1 } = this.picture!;
    const frame = this.scene.textures.getFrame(image);
    const edge = Math.min(corner * scale * unitOf(this.scene), width / 2, height / 2);
    const thirds = (
      source: number,
      size: number,
    ): { from: number; length: number; at: number; scale: number }[] => [
      { from: 0, length: corner, at: -size / 2, scale: edge / corner },
      {
        from: corner,
        length: source - 2 * corner,
        at: edge - size / 2,
        scale: (size - 2 * edge) / (source - 2 * corner),
      },
      { from: source - corner, length: corner, at: size / 2 - edge, scale: edge / corner },
    ];
    if (!frame || !(corner > 0 && 2 * corner < Math.min(frame.width, frame.height))) {
      throw new Error(
        `The theme's picture "${image}" must be an image that is more than two corners of ${corner} wide and high.`,
      );
    }
    return thirds(frame.height, height).flatMap((row) =>
      thirds(frame.width, width).map((column) =>
        new Phaser.GameObjects.Image(
          this.scene,
          column.at - column.from * column.scale,
          row.at - row.from * row.scale,
          image,
        )
          .setOrigin(0)
          .setScale(column.scale, row.scale)
          .setCrop(column.from, row.from, column.length, row.length)
          .setTint(tint ?? 0xffffff),
      ),
    );
  }
}
