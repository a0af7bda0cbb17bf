import { say, t, type LevelObject, type World } from 'tickstart';
import { Usable } from './Usable';

export class Owl extends Usable {
  private readonly says: string;

  constructor(scene: World, object: LevelObject<{ text: string }>) {
    super(scene, object, 'owl');
    this.says = object.properties.text ?? 'Hoo.';
  }

  protected use(): void {
    say(this.scene, t(this.says), { speaker: t('Owl'), portrait: 'owl' });
  }
}
