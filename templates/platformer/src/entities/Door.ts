import { levelNames, type LevelObject, type World } from 'tickstart';
import { Usable } from './Usable';

/** Leads to the map that its `to` property names, and comes out at the door that leads back. */
export class Door extends Usable {
  readonly to: string;

  constructor(scene: World, object: LevelObject<{ to: string }>) {
    super(scene, object, 'door');
    this.to = object.properties.to ?? '';
    if (!levelNames.includes(this.to)) throw new Error(`There is no map "${this.to}" to lead to.`);
  }

  protected use(): void {
    this.scene.enter(this.to);
  }
}
