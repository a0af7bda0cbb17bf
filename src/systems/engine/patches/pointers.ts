// How the game's one input manager drives the pointers and a scene's input.
import Phaser from 'phaser';
import { engine } from './engine';
import { stockOf } from './scenePlugins';
import { wrap } from './wrap';

type GameObject = Phaser.GameObjects.GameObject;
type Pointer = Phaser.Input.Pointer;
type Placed = GameObject & { x: number; y: number };

export type InputPlugin = Phaser.Input.InputPlugin & {
  update(type: number, pointers: Pointer[]): boolean;
  pluginEvents: Phaser.Events.EventEmitter;
};

const stock = Phaser.Input.InputPlugin.prototype as InputPlugin;

/** The pointer's method for each `type` number that Phaser updates a scene's input with. */
export const POINTER_METHODS =
  'down move up touchstart touchmove touchend - touchcancel wheel'.split(' ');

/** `scene.input`, whatever the scene calls it. */
export const inputOf = (scene: Phaser.Scene): InputPlugin => stockOf(scene).input as InputPlugin;

export function interactiveObjects(input: Phaser.Input.InputPlugin): Placed[] {
  return Reflect.get(input, '_list');
}

/** Updates a pointer from one of the browser's events. */
export function movePointer(pointer: Pointer, type: number, event: object): void {
  Reflect.get(pointer, POINTER_METHODS[type]).call(pointer, event, event);
  Reflect.get(pointer, 'updateMotion').call(pointer);
}

/**
 * Sends the pointer events that were meant for a scene's input to `offer`, and stops Phaser from
 * polling that input.
 */
export function divertPointers(
  input: InputPlugin,
  offer: (type: string, pointers: Pointer[]) => boolean,
): void {
  input.updatePoll = () => false;
  input.update = (type, pointers) => offer(POINTER_METHODS[type], pointers);
}

/**
 * Gives a scene's input one of the events that were diverted. Returns true if the scenes under it
 * should not get the event.
 */
export function deliverPointer(input: InputPlugin, type: string, pointer: Pointer): boolean {
  const manager = input.manager as typeof input.manager & { _tempSkip: boolean };
  manager._tempSkip = false; // `input.stopPropagation()` sets it
  const isTaken = stock.update.call(input, POINTER_METHODS.indexOf(type), [pointer]);
  return (isTaken && manager.globalTopOnly) || manager._tempSkip;
}

/** What Phaser does once a frame: it looks at what the pointers are over, and steps the keys and pads. */
export function pollInput(input: InputPlugin, time: number, delta: number): void {
  stock.updatePoll.call(input, time, delta);
}

/** Steps the keys and pads, without looking at what the pointers are over. */
export function pollKeysAndPads(input: InputPlugin, time: number, delta: number): void {
  if (input.isActive()) input.pluginEvents.emit(Phaser.Input.Events.UPDATE, time, delta);
}

/**
 * Wraps in `around` those methods of a scene's input that read the pointers only to set the cursor.
 */
export function aroundCursorUpdates(
  input: InputPlugin,
  around: (update: () => void) => void,
): void {
  for (const name of engine.cursorKeepers) {
    Reflect.set(input, name, () => around(() => Reflect.get(stock, name).call(input)));
  }
}

const { Container, Layer } = Phaser.GameObjects;

/** An object, and then all that is in it, in the order that they are drawn. */
export function withChildren(object: GameObject): GameObject[] {
  const children = object instanceof Container || object instanceof Layer ? object.list : [];
  return [object, ...children.flatMap(withChildren)];
}

/**
 * Makes a scene's input find the topmost object by the display list. Phaser uses the list that it
 * last drew, which is empty when there is no renderer.
 */
export function sortByDisplayList(input: InputPlugin): void {
  input.sortGameObjects = (objects, pointer) => {
    if (objects.length > 1 && pointer.camera)
      pointer.camera.renderList = input.displayList.list.flatMap(withChildren);
    return stock.sortGameObjects.call(input, objects, pointer);
  };
}

/** Asks `isHit` whether a point is on an object. Where it gives no answer, Phaser decides. */
export function answerHitTests(
  manager: Phaser.Input.InputManager,
  isHit: (object: GameObject, x: number, y: number) => boolean | undefined,
): void {
  wrap(
    manager,
    'pointWithinHitArea',
    (_, test, ...args: Parameters<typeof isHit>) => isHit(...args) ?? test(),
  );
}

/** Replaces each of a pointer's time fields with a getter and a setter from `makeStamp`. */
export function replaceTimes(
  pointer: Pointer,
  makeStamp: () => { get(): number; set(time: number): void },
): void {
  for (const name of ['downTime', 'upTime', 'moveTime', 'time'])
    Object.defineProperty(pointer, name, makeStamp());
}

/** Takes touches out of an event, before Phaser has heard it. */
export function keepOnlyTouches(event: TouchEvent, touches: Touch[]): void {
  Object.defineProperty(event, 'changedTouches', { value: touches });
}

const hidden = new WeakSet<GameObject>();
const filtered = new WeakSet<Phaser.Input.InputPlugin>();

export const isHiddenFromPointers = (object: GameObject | null): boolean =>
  object !== null && (hidden.has(object) || isHiddenFromPointers(object.parentContainer));

/**
 * Keeps pointers from hitting anything in this container. Phaser's masks hide an object, but leave
 * it clickable.
 */
export function hideFromPointers(container: GameObject): void {
  const input = inputOf(container.scene);
  hidden.add(container);
  if (filtered.has(input)) return;
  filtered.add(input);
  wrap(input, 'hitTestPointer', (_, test) =>
    (test() as GameObject[]).filter((it) => !isHiddenFromPointers(it)),
  );
}
