// Sends Phaser's own pointer events, so that a game's code for the mouse also serves keys, pads and lists.
import Phaser from 'phaser';
import { onCanvas, type Point } from './places';

type GameObject = Phaser.GameObjects.GameObject;
type Pointer = Phaser.Input.Pointer;

/** Phaser's own pointers count up from 0. */
const KEYS_ID = -1;

export const isKeysPointer = ({ id }: Pointer): boolean => id === KEYS_ID;

/** Objects on which a finger is being held to read a tooltip. Its lifting is no click. */
export const longPressed = new WeakSet<GameObject>();

/** A pointer that stands for the keys or a pad, at a place in the world. */
export function keysPointer({ input, cameras, time }: Phaser.Scene, place: Point): Pointer {
  const pointer = new Phaser.Input.Pointer(input.manager, KEYS_ID);
  const { x, y } = onCanvas(cameras.main, place);
  return Object.assign(pointer, {
    ...{ x, y, downX: x, downY: y, upX: x, upY: y, worldX: place.x, worldY: place.y },
    ...{ camera: cameras.main, downTime: time.now, upTime: time.now },
    event: new window.MouseEvent('click'),
  });
}

/** Tells an object, and then its scene, as Phaser does. Returns false if a listener has stopped the event. */
export function tell(
  object: GameObject,
  what: 'over' | 'out' | 'down' | 'up',
  pointer: Pointer,
): boolean {
  const { scene, input } = object;
  if (!scene || (what !== 'out' && input?.enabled === false)) return false;
  if (isKeysPointer(pointer) && (what === 'down' || what === 'up')) {
    const isDown = what === 'down';
    Object.assign(pointer, { isDown, primaryDown: isDown, buttons: Number(isDown) });
  }
  let goesOn = true;
  const event = { stopPropagation: () => (goesOn = false) };
  const place = what === 'out' ? [] : [input?.localX ?? 0, input?.localY ?? 0];
  object.emit(`pointer${what}`, pointer, ...place, event);
  if (goesOn && input) scene.input.emit(`gameobject${what}`, pointer, object, event);
  return goesOn;
}

/** Half of a click by the keys. A real pointer's is heard by the whole scene too. */
export function press(object: GameObject, what: 'down' | 'up', pointer: Pointer): void {
  const { scene } = object;
  if (tell(object, what, pointer)) scene.input.emit(`pointer${what}`, pointer, [object]);
}
