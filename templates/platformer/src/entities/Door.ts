import type { LevelObject, World } from 'tickstart';
import { Usable } from './Usable';

/** Leads to the map that its `to` property names, and comes out at the door that leads back. */
export class Door extends Usable {
  private readonly object: LevelObject;

  constructor(scene: World, object: LevelObject) {
    super(scene, object, 'door');
    this.object = object;
  }

  protected use(): void {
    this.scene.audio.play('door', 0.5);
    this.scene.enter(this.object);
  }
}
