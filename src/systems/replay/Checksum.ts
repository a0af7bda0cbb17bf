import type { FixedStepScene } from '../loop';
import { matterWorld } from '../loop/internals';
import { generatorState } from './internals';

export interface Replayable extends FixedStepScene {
  /** Anything else that decides the outcome, such as the score. Nothing cosmetic. */
  replayState?(): (number | boolean)[];
}

const float = new Float64Array(1);
const words = new Int32Array(float.buffer);

/** A running hash of every tick so far, so even a difference that heals is caught. */
export class Checksum {
  private hash = 0;

  addTick(scene: Replayable): void {
    const arcade = scene.physics?.world;
    if (arcade) {
      for (const body of arcade.bodies.entries)
        this.addPoint(body.position).addPoint(body.velocity);
      for (const body of arcade.staticBodies.entries) this.addPoint(body.position);
    }
    const matter = matterWorld(scene);
    if (matter) {
      for (const body of matter.getAllBodies()) {
        this.addPoint(body.position).addPoint(body.velocity);
        this.add(body.angle).add(body.angularVelocity);
      }
    }
    const { c, s0, s1, s2 } = generatorState(scene.loop.rng);
    this.add(c).add(s0).add(s1).add(s2);
    for (const value of scene.replayState?.() ?? []) this.add(Number(value));
  }

  toString(): string {
    return (this.hash >>> 0).toString(36);
  }

  private addPoint({ x, y }: { x: number; y: number }): this {
    return this.add(x).add(y);
  }

  private add(value: number): this {
    float[0] = Number.isNaN(value) ? Infinity : value; // a NaN's bits differ between engines
    // Each step can be undone, so one changed bit always changes the result.
    for (let i = 0; i < 2; i++) {
      const mixed = Math.imul(this.hash ^ words[i], 0x9e3779b1) + 1;
      this.hash = mixed ^ (mixed >>> 15);
    }
    return this;
  }
}
