import { animation, say, t, type Point, type World } from 'tickstart';
import { journey } from '../journey';
import { Usable } from './Usable';

export class Campfire extends Usable {
  constructor(scene: World, at: Point) {
    super(scene, at, 'campfire');
    this.play(animation('campfire/burn'));
  }

  protected use(): void {
    this.scene.heal();
    journey.save();
    say(this.scene, t('You rest by the fire. The game is saved.'));
  }
}
