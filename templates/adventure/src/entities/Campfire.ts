import { animation, burst, floatText, t, type Point, type World } from 'tickstart';
import { METER } from '../config';
import { journey } from '../journey';
import { addGlow, FIRE_COLORS } from '../light';
import { Usable } from './Usable';

export class Campfire extends Usable {
  constructor(scene: World, at: Point) {
    super(scene, at, 'campfire');
    this.play(animation('campfire/burn'));
    addGlow(scene, at);
  }

  protected use(): void {
    this.scene.heal();
    journey.save();
    burst(this.scene, this, { color: FIRE_COLORS, spread: 70, ms: 800 });
    floatText(this.scene, { x: this.x, y: this.y - METER }, t('The game is saved.'), { ms: 1800 });
  }
}
