import type Phaser from 'phaser';
import { stockOf } from './scenePlugins';
import { wrap } from './wrap';

/** What `JustDown` and `JustUp` read. */
type Key = Phaser.Input.Keyboard.Key & { _justDown: boolean; _justUp: boolean };

const watched = new WeakSet<object>();

/** Phaser forgets `JustDown` when the key comes up. This keeps it until one tick has seen it. */
export class KeyLatch {
  private readonly pressed: Key[] = [];
  private readonly released: Key[] = [];

  constructor(private readonly scene: Phaser.Scene) {}

  start(): void {
    this.pressed.length = this.released.length = 0;
    const keyboard = stockOf(this.scene).input?.keyboard;
    if (!keyboard || watched.has(keyboard)) return;
    watched.add(keyboard);
    wrap(keyboard, 'addKey', (_, addKey) => this.watch(addKey() as Key));
  }

  beforeTick(): void {
    for (let i = 0; i < this.pressed.length; i++) this.pressed[i]._justDown = true;
    for (let i = 0; i < this.released.length; i++) this.released[i]._justUp = true;
  }

  afterTick(): void {
    for (let key; (key = this.pressed.pop());) key._justDown &&= key.isDown;
    for (let key; (key = this.released.pop());) key._justUp &&= key.isUp;
  }

  private watch(key: Key): Key {
    if (watched.has(key)) return key;
    watched.add(key);
    wrap(key, 'onDown', (_, onDown) => {
      if (key.enabled && !key.isDown) this.pressed.push(key);
      onDown();
    });
    wrap(key, 'onUp', (_, onUp) => {
      if (key.enabled) this.released.push(key);
      onUp();
    });
    return key;
  }
}
