// What a pointer hits must not depend on what was last drawn, or on the engine that drew it.
import Phaser from 'phaser';
import { interactiveObjects, stockInput, type InputPlugin } from '../internals';
import type { Observed } from '../Observed';

type GameObject = Phaser.GameObjects.GameObject;

const { Container, Layer, Text } = Phaser.GameObjects;

const flatten = (list: GameObject[]): GameObject[] =>
  list.flatMap((object) =>
    object instanceof Container || object instanceof Layer
      ? [object, ...flatten(object.list)]
      : object,
  );

/** Phaser tells the topmost object by the last frame's list, which is empty with no renderer. */
export function sortByDisplayList(input: InputPlugin): void {
  input.sortGameObjects = (objects, pointer) => {
    if (objects.length > 1 && pointer.camera)
      pointer.camera.renderList = flatten(input.displayList.list);
    return stockInput.sortGameObjects.call(input, objects, pointer);
  };
}

/** Each engine measures text in its own way, so a text button's box is part of the recording. */
export function hitTextAsRecorded(manager: Phaser.Input.InputManager, observed: Observed): void {
  const { pointWithinHitArea } = manager;
  manager.pointWithinHitArea = (object, x, y) => {
    const { input } = object;
    if (!(object instanceof Text) || !input || input.customHitArea) {
      return pointWithinHitArea.call(manager, object, x, y);
    }
    const { displayOriginX, displayOriginY, scene } = object;
    const live = [displayOriginX, displayOriginY, input.hitArea.width, input.hitArea.height];
    const name = `${scene.scene.key} text ${interactiveObjects(scene.input).indexOf(object)}`;
    const [left, top, width, height] = observed.read(name, live.join()).split(',').map(Number);
    const isHit = new Phaser.Geom.Rectangle(-left, -top, width, height).contains(x, y);
    if (isHit) Object.assign(input, { localX: x + left, localY: y + top });
    return isHit;
  };
}
