import { Entity, theme, type Point, type World } from 'tickstart';
import { glow } from './glow';
import { solidAt } from './obstacles';

/** A floor switch. It lights up under a crate. */
export class Plate extends Entity {
  private readonly light = glow(this.scene, this, theme.color.cool);

  constructor(scene: World, at: Point) {
    super(scene, at, 'plate', 1);
    this.setSensor();
  }

  update(): void {
    this.light.alpha = solidAt(this.scene, this) ? 0.8 : 0.15;
  }
}
