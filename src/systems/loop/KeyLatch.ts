import Phaser from 'phaser';
import type { Key } from './internals';

const latches = new WeakMap<object, KeyLatch>();

/** Phaser forgets `JustDown` when the key comes up. This keeps it until one tick has seen it. */
export class KeyLatch {
  readonly pressed: Key[] = [];
  readonly released: Key[] = [];

  constructor(private readonly scene: Phaser.Scene) {}

  start(): void {
    this.pressed.length = this.released.length = 0;
    if (this.scene.input?.keyboard) latches.set(this.scene.input.keyboard, this);
  }

  beforeTick(): void {
    for (let i = 0; i < this.pressed.length; i++) this.pressed[i]._justDown = true;
    for (let i = 0; i < this.released.length; i++) this.released[i]._justUp = true;
  }

  afterTick(): void {
    for (let key; (key = this.pressed.pop());) key._justDown &&= key.isDown;
    for (let key; (key = this.released.pop());) key._justUp &&= key.isUp;
  }
}

const { prototype } = Phaser.Input.Keyboard.Key;
const { onDown, onUp } = prototype;
prototype.onDown = function (this: Key, event): void {
  if (this.enabled && !this.isDown) latches.get(this.plugin)?.pressed.push(this);
  onDown.call(this, event);
};
prototype.onUp = function (this: Key, event): void {
  if (this.enabled) latches.get(this.plugin)?.released.push(this);
  onUp.call(this, event);
};
