import type { LevelObject, World } from 'tickstart';
import { Usable } from './Usable';

/** Leads to the map that its `to` property names, and comes out at the door that leads back. */
export class Door extends Usable {
  constructor(
    scene: World,
    private readonly object: LevelObject,
  ) {
    super(scene, object, 'door');
  }

  protected use(): void {
    this.scene.enter(this.object);
  }
}
