import { METER } from '../config';
import { Entity, type Point } from './Entity';
import { isFree } from './obstacles';
import type { World } from './World';

// Long enough that brushing past a crate does not move it.
const LEAN_MS = 120;
const SLIDE_MS = 180;

/** Slides one tile when the player leans on it. It stops shots. */
export class Crate extends Entity {
  private leanMs = 0;

  constructor(scene: World, at: Point) {
    super(scene, at, 'crate', 0.96);
    this.setImmovable().setDepth(1).body.moves = false; // a tween moves it, not its velocity
    scene.solids.add(this);
  }

  update(_time: number, delta: number): void {
    const { left, right, up, down } = this.body.touching;
    const [x, y] = [Number(left) - Number(right), Number(up) - Number(down)];
    this.leanMs = x || y ? this.leanMs + delta : 0;
    if (this.leanMs < LEAN_MS || this.scene.tweens.isTweening(this)) return;

    const to = { x: this.x + x * METER, y: this.y + y * METER };
    if (!isFree(this.scene, to)) return;
    this.leanMs = 0;
    this.scene.tweens.add({ targets: this, ...to, duration: SLIDE_MS, ease: 'Quad.Out' });
  }
}
