import { say, t, type LevelObject, type World } from 'tickstart';
import { has, journey } from '../journey';
import { Usable } from './Usable';

/** Holds an `item`. One that `needs` another is locked, and uses that up. */
export class Chest extends Usable {
  private readonly object: LevelObject<{ item: string; needs: string }>;

  constructor(scene: World, object: LevelObject<{ item: string; needs: string }>) {
    super(scene, object, 'chest');
    this.object = object;
    if (journey.remembers(object)) this.setFrame(1);
  }

  protected use(): void {
    const { scene, object } = this;
    const { item = 'potion', needs } = object.properties;
    if (journey.remembers(object)) return say(scene, t('It is empty.'));
    if (needs && !has(needs)) {
      scene.audio.play('locked');
      return say(scene, t('It is locked.'));
    }
    journey.remember(object);
    this.setFrame(1);
    if (needs) scene.take(needs);
    scene.give(item);
  }
}
