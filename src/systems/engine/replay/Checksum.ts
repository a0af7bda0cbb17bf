import Phaser from 'phaser';
import type { FixedStepScene } from '../loop';
import { engine, generatorState, interactiveObjects, matterWorld, stockOf } from '../patches';
import { CHECK_EVERY } from './format';

export interface Replayable extends FixedStepScene {
  /** Anything else that decides the outcome, such as the score. Nothing cosmetic. */
  replayState?(): (number | boolean)[];
}

// With more bodies than this, they take turns to be hashed. One that has gone astray is still
// astray a few ticks later.
const BODIES_A_TICK = 500;

const float = new Float64Array(1);
const words = new Int32Array(float.buffer);

/** A running hash of every tick so far, so even a difference that heals is caught. */
export class Checksum {
  /** The hash at every CHECK_EVERY ticks, and at the last one that was finished. */
  readonly checksums: string[] = [];
  tick = 0;
  private finished = 0;
  private hash = 0;

  constructor(private readonly version: number) {}

  get last(): { tick: number; checksum: string } {
    return { tick: this.tick, checksum: (this.finished >>> 0).toString(36) };
  }

  addScene(scene: Replayable): void {
    let { hash } = this;
    const { arcadePhysics, input } = stockOf(scene);
    const arcade = arcadePhysics?.world;
    if (arcade) {
      const bodies = engine.listOf(arcade.bodies);
      const turns = this.version > 1 ? Math.ceil(bodies.length / BODIES_A_TICK) || 1 : 1;
      for (let i = this.tick % turns; i < bodies.length; i += turns) {
        hash = mixPoint(mixPoint(hash, bodies[i].position), bodies[i].velocity);
      }
      for (const body of engine.listOf(arcade.staticBodies)) hash = mixPoint(hash, body.position);
    }
    for (const body of matterWorld(scene)?.getAllBodies() ?? []) {
      hash = mixPoint(mixPoint(hash, body.position), body.velocity);
      hash = mix(mix(hash, body.angle), body.angularVelocity);
    }
    // A game of cards or tiles has no bodies, so interactive objects count too. A Text does not,
    // since its place may follow from its size, which differs between browsers.
    for (const object of this.version > 1 && input ? interactiveObjects(input) : []) {
      if (!(object instanceof Phaser.GameObjects.Text)) hash = mixPoint(hash, object);
    }
    const { c, s0, s1, s2 } = generatorState(scene.loop.rng);
    hash = mix(mix(mix(mix(hash, c), s0), s1), s2);
    for (const value of scene.replayState?.() ?? []) hash = mix(hash, Number(value));
    this.hash = hash;
  }

  finish(tick: number): void {
    this.tick = tick;
    this.finished = this.hash;
    if (tick % CHECK_EVERY === 0) this.checksums.push(this.last.checksum);
  }
}

function mixPoint(hash: number, point: { x: number; y: number }): number {
  return mix(mix(hash, point.x), point.y);
}

/**
 * Mixes a number into a hash. No step loses information, so one changed bit always changes the
 * result.
 */
function mix(hash: number, value: number): number {
  float[0] = Number.isNaN(value) ? Infinity : value; // a NaN's bits differ between engines
  let mixed = (Math.imul(hash ^ words[0], 0x9e3779b1) + 1) | 0;
  mixed = (Math.imul(mixed ^ (mixed >>> 15) ^ words[1], 0x9e3779b1) + 1) | 0;
  return mixed ^ (mixed >>> 15);
}
