import type { LevelObject } from '../systems/levels';
import { theme } from '../systems/ui';
import { burst } from './effects';
import { Entity } from './Entity';
import { solidAt } from './obstacles';
import type { World } from './World';

/** Blocks the way until a crate reaches the object that its `plate` property points to. */
export class Gate extends Entity {
  private readonly plate?: LevelObject;

  constructor(scene: World, object: LevelObject<{ plate: LevelObject }>) {
    super(scene, object, 'gate', 1);
    this.plate = object.properties.plate;
    scene.solids.add(this.setImmovable());
  }

  update(): void {
    if (!this.plate || !solidAt(this.scene, this.plate)) return;
    this.scene.audio.play('gate');
    burst(this.scene, this, theme.color.cool, 16);
    this.destroy();
  }
}
