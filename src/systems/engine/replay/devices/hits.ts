import Phaser from 'phaser';
import { answerHitTests, inputOf, interactiveObjects } from '../../patches';
import type { Observed } from '../Observed';

/** Each browser measures text in its own way, so a text button's box is part of the recording. */
export function hitTextAsRecorded(manager: Phaser.Input.InputManager, observed: Observed): void {
  answerHitTests(manager, (object, x, y) => {
    const { input } = object;
    if (!(object instanceof Phaser.GameObjects.Text) || !input || input.customHitArea) return;
    const { displayOriginX, displayOriginY, scene } = object;
    const live = [displayOriginX, displayOriginY, input.hitArea.width, input.hitArea.height];
    const name = `${scene.sys.settings.key} text ${interactiveObjects(inputOf(scene)).indexOf(object)}`;
    const [left, top, width, height] = observed.read(name, live.join()).split(',').map(Number);
    const isHit = new Phaser.Geom.Rectangle(-left, -top, width, height).contains(x, y);
    if (isHit) Object.assign(input, { localX: x + left, localY: y + top });
    return isHit;
  });
}
