import type Phaser from 'phaser';
import type { Key } from './internals';

/** Phaser forgets `JustDown` when the key comes up. This keeps it until one tick has seen it. */
export class KeyLatch {
  private readonly pressed: Key[] = [];
  private readonly released: Key[] = [];

  constructor(private readonly scene: Phaser.Scene) {}

  start(): void {
    this.pressed.length = this.released.length = 0;
    const keyboard = this.scene.input?.keyboard;
    const addTo = (list: Key[]) => (event: KeyboardEvent) => {
      const key = keyboard?.keys[event.keyCode];
      if (key?.enabled) list.push(key as Key);
    };
    // Phaser removes these listeners at shutdown.
    keyboard?.on('keydown', addTo(this.pressed)).on('keyup', addTo(this.released));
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
