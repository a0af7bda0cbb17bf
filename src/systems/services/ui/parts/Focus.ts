import Phaser from 'phaser';
import { isLeaving, listen } from '../../../engine/loop';
import { passive } from '../../../engine/replay';
import { pluginsOf } from '../../plugins';
import { asRecorded } from '../asRecorded';
import { theme } from '../theme';
import { Arrows } from './Arrows';
import type { Carry } from './Carry';
import { FocusRing } from './FocusRing';
import { nearest } from './nearest';
import { boundsOf, centreOf, isAvailable, withParents, type Point } from './places';
import { isKeysPointer, keysPointer, press, tell } from './pointing';
import { readOut, wordsOn } from './reader';

type GameObject = Phaser.GameObjects.GameObject;

/** How a part such as a menu takes the keys for itself. */
export interface Steering {
  label?: string | (() => string);
  /** Returns false to let the focus go on to a neighbour, which there is if `canLeave`. */
  step?(direction: Point, isRepeat: boolean, canLeave: boolean): boolean;
  confirm?(): void;
  /** Picks it up, if it can be dragged. */
  pickUp?(): Carry | undefined;
  /** It marks its own selection at all times, so it needs no ring. It is told when it gains or loses the focus. */
  markItself?(): void;
  /** The list that it is in. */
  list?: { shows(object: GameObject): boolean; reveal(object: GameObject): void };
}

const focuses = new WeakMap<Phaser.Scene, Focus>();

/**
 * Returns a scene's focus, which is what the arrows and a gamepad are pointing at. The scene's
 * `focusable` objects, buttons, lists, text fields and menus all share it.
 */
export function focusOf(scene: Phaser.Scene): Focus {
  if (!focuses.has(scene)) focuses.set(scene, new Focus(scene));
  return focuses.get(scene)!;
}

/** Whether the scene's focus has used this step's press of `back`, to put something down or to close. */
export const hasTakenBack = (scene: Phaser.Scene): boolean => focuses.get(scene)?.tookBack ?? false;

/** Where the keys and the pad are pointing in a scene. Get it from `focusOf`. */
export class Focus {
  /** The object that has the focus. */
  current?: GameObject;
  /** True while keys or a pad are in use, which is when the focus shows. */
  isShown: boolean;
  /** @internal */
  tookBack = false;

  private readonly items = new Map<GameObject, Steering>();
  private readonly modals: { container: GameObject; onBack?: () => void; before?: GameObject }[] =
    [];
  private readonly arrows = new Arrows();
  private readonly ring: FocusRing;
  private carry?: Carry;
  /** Where it last was, for when its object goes. */
  private lastBounds?: Phaser.Geom.Rectangle;
  /** The object that has been sent `pointerover`. */
  private hovered?: GameObject;
  /** What screen readers were last told of it. */
  private said = '';

  /** @internal */
  constructor(private readonly scene: Phaser.Scene) {
    this.isShown = asRecorded(scene, 'keys in use', !pluginsOf(scene).controls.isPointing);
    this.ring = new FocusRing(scene, (delta) => this.update(delta));
    this.ring.once(Phaser.GameObjects.Events.DESTROY, () => focuses.delete(scene));

    const yieldTo = (pointer: Phaser.Input.Pointer, over: GameObject[]): void => {
      if (isKeysPointer(pointer) || (this.carry && !pointer.isDown)) return;
      this.putBack();
      this.isShown = false;
      const pressed = pointer.isDown && over.find((object) => this.items.has(object));
      if (pressed) this.setCurrent(pressed);
    };
    const { WAKE, RESUME } = Phaser.Scenes.Events;
    for (const event of [WAKE, RESUME]) listen(scene, scene.events, event, () => (this.said = ''));
    passive.add(yieldTo);
    for (const event of ['pointerdown', 'pointermove']) listen(scene, scene.input, event, yieldTo);
  }

  /** Gives an object the focus. It shows once keys or a pad are in use. */
  moveTo(object: GameObject): void {
    if (object === this.current) return;
    this.arrows.forget();
    this.setCurrent(object);
  }

  /**
   * Keeps the focus inside a container, such as a panel that asks a question, for as long as that
   * is there and visible. The back key then calls `onBack`.
   */
  confineTo(container: Phaser.GameObjects.Container, onBack?: () => void): void {
    this.modals.push({ container, onBack, before: this.current });
    this.lastBounds = undefined;
  }

  /** @internal */
  add(object: GameObject, steering: Steering): void {
    if (!this.items.has(object))
      object.once(Phaser.GameObjects.Events.DESTROY, () => this.items.delete(object));
    this.items.set(object, { ...this.items.get(object), ...steering });
  }

  /** @internal */
  has(object: GameObject): boolean {
    return this.items.has(object);
  }

  private get modal(): Focus['modals'][number] | undefined {
    return this.modals.findLast(({ container }) => isAvailable(container));
  }

  private get steering(): Steering {
    return (this.current && this.items.get(this.current)) ?? {};
  }

  private canReach(object: GameObject): boolean {
    const { modal } = this;
    const isInside = !modal || withParents(object).includes(modal.container);
    return this.items.has(object) && isInside && isAvailable(object);
  }

  private update(delta: number): void {
    this.tookBack = false;
    this.settle();
    if (this.current) {
      const actions = pluginsOf(this.scene).actions.menu;
      this.arrows.read(actions, delta, (direction, isRepeat) => this.step(direction, isRepeat));
      if (actions.pressed('confirm')) this.confirm();
      const onBack = this.carry ? () => this.putBack() : this.modal?.onBack;
      this.tookBack = onBack !== undefined && actions.pressed('back');
      if (this.tookBack) onBack!();
    }
    if (!this.ring.scene) return; // a click has stopped the scene outright
    this.settle();
    this.show();
  }

  /** Moves on from an object that has gone, or that can no longer be reached. */
  private settle(): void {
    while (this.modals.length > 0 && !this.modals.at(-1)!.container.scene) {
      const { before } = this.modals.pop()!;
      if (before && this.canReach(before)) this.setCurrent(before);
    }
    if (this.carry && !isAvailable(this.carry.object)) this.putBack();
    if (this.current && this.canReach(this.current)) return;
    const others = this.candidates();
    this.setCurrent(this.lastBounds ? nearest(this.lastBounds, others, boundsOf) : others[0]);
  }

  /** A list makes a row beyond each end of its view, which only its own rows lead to. */
  private candidates(): GameObject[] {
    const isInView = (object: GameObject): boolean =>
      this.items.get(object)!.list?.shows(object) ?? true;
    return [...this.items.keys()].filter(
      (it) => it !== this.current && this.canReach(it) && isInView(it),
    );
  }

  private neighbour(direction: Point): GameObject | undefined {
    const { list } = this.steering;
    const from = boundsOf(this.current!);
    const ofList = [...this.items.keys()].filter(
      (it) => list && this.items.get(it)!.list === list && this.canReach(it),
    );
    return (
      nearest(from, ofList, boundsOf, direction) ??
      nearest(from, this.candidates(), boundsOf, direction)
    );
  }

  /** The first press after the mouse or a finger only shows where the focus is. */
  private wake(): boolean {
    const wasSeen = this.isShown || this.steering.markItself !== undefined;
    if (!this.isShown) this.steering.list?.reveal(this.current!);
    this.isShown = true;
    return wasSeen;
  }

  private step(direction: Point, isRepeat: boolean): void {
    if (!this.current?.scene || !this.wake()) return;
    const next = this.carry ? undefined : this.neighbour(direction);
    if (this.steering.step?.(direction, isRepeat, next !== undefined)) return;
    if (next) this.setCurrent(next);
    if (next || this.carry?.step(direction)) pluginsOf(this.scene).audio.play(theme.moveSound);
  }

  private confirm(): void {
    const { current, carry, scene } = this;
    const { confirm, pickUp, list } = this.steering;
    if (!current?.scene || !this.wake() || isLeaving(scene)) return;
    if (confirm) return confirm();
    this.carry = undefined;
    if (carry) return carry.drop();
    this.carry = list ? undefined : pickUp?.();
    if (this.carry) return;
    const pointer = keysPointer(scene, centreOf(boundsOf(current)));
    press(current, 'down', pointer);
    press(current, 'up', pointer);
  }

  private putBack(): void {
    const { carry } = this;
    this.carry = undefined;
    carry?.cancel();
  }

  private setCurrent(object?: GameObject): void {
    if (object === this.current) return;
    this.putBack();
    const before = this.steering;
    this.current = object;
    if (object?.scene) this.lastBounds = boundsOf(object);
    before.markItself?.();
    this.steering.markItself?.();
    if (object && this.isShown) this.steering.list?.reveal(object);
  }

  private show(): void {
    const { current, carry, hovered, scene } = this;
    const { label, markItself } = this.steering;
    const ringed = this.isShown && !markItself ? current : undefined;
    this.lastBounds = current && boundsOf(current);
    this.ring.surround(ringed && this.lastBounds);

    if (ringed !== hovered) {
      this.hovered = ringed;
      const pointer = keysPointer(scene, centreOf(boundsOf(ringed ?? this.ring)));
      if (hovered) tell(hovered, 'out', pointer);
      if (ringed) tell(ringed, 'over', pointer);
    }
    if (!current || !(ringed || markItself)) return;
    const own = (typeof label === 'function' ? label() : label) ?? wordsOn(current);
    const words = [own, carry?.zone && wordsOn(carry.zone)].filter(Boolean).join(', ');
    if (words !== this.said) readOut(scene.game, 'focus', (this.said = words));
  }
}
