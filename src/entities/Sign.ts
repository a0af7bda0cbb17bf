import { addHint, t, type LevelObject, type World } from 'tickstart';
import { METER } from '../config';

/** Words on the floor. In its `text`, {slomo} becomes whatever the player presses for slomo. */
export class Sign {
  constructor(scene: World, { x, y, properties }: LevelObject<{ text: string }>) {
    addHint(scene, x, y, () => t(properties.text ?? '')).setFontSize(0.5 * METER);
  }
}
