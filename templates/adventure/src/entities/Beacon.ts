import { animation } from 'tickstart';
import { journey } from '../journey';
import { Villager } from './Villager';

export class Beacon extends Villager {
  update(): void {
    super.update();
    if (journey.flags.lit) this.play(animation('beacon/lit'), true); // the story sets this flag
  }
}
