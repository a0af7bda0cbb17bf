import Phaser from 'phaser';
import { followTarget, isMatterBody, stockOf } from '../patches';

// Up to this many widths of the view a second, any move is taken for motion.
const SLOW = 2;

interface Past {
  /** The value that `Jumps.turn` had when this move was made. */
  turn: number;
  x: number;
  y: number;
  /** The length of its last move that was motion. */
  motion: number;
}

/**
 * Tells a jump from motion. A long move is motion if a body's velocity, a tween or a camera effect
 * accounts for it, or if it carries on from the move before.
 */
export class Jumps {
  /** A move no longer than this is never a jump, so the caller can skip `isJump`. */
  shortest = 0;
  private turn = 0;
  private stepMs = 0;
  private readonly pasts = new WeakMap<object, Past>();

  constructor(private readonly scene: Phaser.Scene) {}

  /** Call once for each tick that is drawn. */
  begin(stepMs: number): void {
    const { cameras, scale } = this.scene.sys;
    const width = cameras.main ? cameras.main.displayWidth : scale.width;
    this.shortest = (Math.abs(width) * SLOW * stepMs) / 1000 / 2;
    this.stepMs = stepMs;
    this.turn++;
  }

  isJump(item: object, x: number, y: number): boolean {
    const length = Math.sqrt(x * x + y * y);
    const known = this.pasts.get(item);
    const past = known?.turn === this.turn - 1 ? known : { turn: 0, x: 0, y: 0, motion: 0 };
    const slow = 2 * this.shortest;
    const isMotion =
      length <= Math.max(slow, 1.5 * past.motion) ||
      Math.abs(x - past.x) + Math.abs(y - past.y) <= length / 2 ||
      length <= slow + this.explained(item);
    past.turn = this.turn;
    past.x = x;
    past.y = y;
    if (isMotion) past.motion = length;
    if (past !== known) this.pasts.set(item, past);
    return !isMotion;
  }

  /** How far Phaser itself has moved this in the last tick. */
  private explained(item: object): number {
    if (item instanceof Phaser.Cameras.Scene2D.Camera) {
      const target = followTarget(item);
      const glides = item.panEffect.isRunning || (target && Math.max(item.lerp.x, item.lerp.y) < 1);
      if (glides) return Infinity;
      if (target) return this.explained(target);
    }
    let length = 0;
    const { body } = item as Partial<Phaser.GameObjects.GameObject>;
    if (body instanceof Phaser.Physics.Arcade.Body && body.enable) {
      length = Math.abs(body.deltaXFinal()) + Math.abs(body.deltaYFinal());
    } else if (isMatterBody(body)) {
      length = (body.speed * this.stepMs * 60) / 1000;
    }
    for (const tween of stockOf(this.scene).tweens?.getTweensOf(item) ?? []) {
      for (const data of tween.data as Phaser.Tweens.TweenData[]) {
        // A tween that repeats goes back to its start in a jump, so only a move along its way
        // counts.
        const [moved, onward] = [data.current - data.previous, data.end - data.start];
        const isPlace =
          tween.targets?.[data.targetIndex] === item && /^(x|y|scroll.)$/.test(data.key);
        if (isPlace && (moved * onward > 0 || data.isPlayingBackward())) length += Math.abs(moved);
      }
    }
    return length;
  }
}
