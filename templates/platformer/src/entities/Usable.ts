import type Phaser from 'phaser';
import { Entity, image, type ImageKey, type Point, type World } from 'tickstart';

/** Shows an arrow while the player is in front of it, and is used by pressing up. */
export abstract class Usable extends Entity {
  private readonly arrow: Phaser.GameObjects.Image;

  constructor(scene: World, at: Point, key: ImageKey) {
    super(scene, at, key, 1);
    this.setSensor();
    this.arrow = scene.add.image(this.x, this.body.top - 6, image('arrow')).setVisible(false);
  }

  update(): void {
    const near = this.touches(this.scene.player);
    this.arrow.setVisible(near);
    if (near && this.scene.actions.pressed('up')) this.use();
  }

  protected abstract use(): void;
}
