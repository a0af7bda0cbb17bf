// The Canvas renderer has no tint. So a flash draws the shape of a picture over it, all in one colour.
import type Phaser from 'phaser';
import { css } from '../../services/ui';

type Frame = Phaser.Textures.Frame;

let flashes = 0;

/** The textures of one flash. */
export class Silhouettes {
  private readonly id = flashes++;
  /** Those that are of no use to a later flash. */
  private readonly passing: Phaser.Textures.Texture[] = [];

  constructor(private readonly color: number) {}

  /** Returns the key of a texture with the shape of a picture's present frame. */
  of({ scene, frame, texture }: Phaser.GameObjects.Image): string {
    const { textures } = scene.sys;
    // A canvas, such as a text's, may hold something else by the next flash.
    const mayChange = frame.source.isCanvas;
    const key = `__flash ${texture.key} ${frame.name} ${this.color} ${mayChange ? this.id : ''}`;
    if (textures.exists(key)) return key;

    const silhouette = textures.createCanvas(key, frame.realWidth, frame.realHeight)!;
    this.paint(silhouette.context, frame);
    if (mayChange) this.passing.push(silhouette);
    silhouette.refresh();
    return key;
  }

  end(): void {
    for (const texture of this.passing) texture.manager?.remove(texture);
  }

  private paint(context: CanvasRenderingContext2D, frame: Frame): void {
    const { source, x, y, cutX, cutY, cutWidth, cutHeight } = frame;
    context.fillStyle = css(this.color);
    context.fillRect(x, y, cutWidth, cutHeight);
    if (source.isRenderTexture) return; // it cannot be read back, so it flashes as a box
    const image = source.image as CanvasImageSource;
    context.globalCompositeOperation = 'destination-in';
    context.drawImage(image, cutX, cutY, cutWidth, cutHeight, x, y, cutWidth, cutHeight);
  }
}
