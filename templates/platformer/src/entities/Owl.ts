import type { LevelObject } from '../systems/levels';
import { Usable } from './Usable';
import type { World } from './World';

export class Owl extends Usable {
  private readonly says: string;

  constructor(scene: World, object: LevelObject<{ text: string }>) {
    super(scene, object, 'owl');
    this.says = object.properties.text ?? 'Hoo.';
  }

  protected use(): void {
    this.scene.say(this.says);
  }
}
