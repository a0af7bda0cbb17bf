import type Phaser from 'phaser';
import { Entity, image, type ImageKey, type Point, type World } from 'tickstart';
import { METER } from '../config';

const REACH = 1.3 * METER;

/** Stands in the way, and shows a bubble while it is the one that the player would use. */
export abstract class Usable extends Entity {
  private readonly bubble: Phaser.GameObjects.Image;

  constructor(scene: World, at: Point, key: ImageKey) {
    const size = scene.textures.getFrame(key).width / METER;
    super(scene, at, key, size, true);
    this.setHitbox(size * 0.75, 0.6, this.displayHeight / METER / 2 - 0.35);
    this.bubble = scene.add.image(this.x, this.y, image('bubble')).setDepth(9);
    scene.fixtures.push(this);
  }

  update(): void {
    const { player, actions, physics, fixtures } = this.scene;
    const { center, enable } = player.body;
    const isNear = enable && center.distance(this.body.center) < REACH;
    this.bubble.setVisible(isNear && physics.closest(center, fixtures) === this);
    this.bubble.y = Math.min(this.getTopCenter().y, player.getTopCenter().y) - 5; // over both heads
    if (this.bubble.visible && actions.pressed('use') && !actions.pressed('bag')) this.use();
  }

  protected abstract use(): void;
}
