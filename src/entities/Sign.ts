import { METER } from '../config';
import type { LevelObject } from '../systems/levels';
import { addHint } from '../systems/ui';
import { t } from '../systems/words';
import type { World } from './World';

/** Words on the floor. In its `text`, {slomo} becomes whatever the player presses for slomo. */
export class Sign {
  constructor(scene: World, { x, y, properties }: LevelObject<{ text: string }>) {
    addHint(scene, x, y, () => t(properties.text ?? '')).setFontSize(0.5 * METER);
  }
}
