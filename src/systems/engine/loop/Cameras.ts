import type Phaser from 'phaser';
import { followTarget, setFollowTarget, updateView } from '../patches';

type Camera = Phaser.Cameras.Scene2D.Camera;
type Point = Phaser.Types.Math.Vector2Like;

// Rounding errors can leave a gap of whole pixels slightly short. This much is added to make up for
// that.
const ROUNDING = 1e-6;

/** Phaser moves cameras as it draws. This moves them once a tick, and undoes what the draw does. */
export class Cameras {
  private readonly held: { camera?: Camera; target: object | null; x: number; y: number }[] = [];
  private readonly rounders = new WeakMap<Camera, [Rounder, Rounder]>();

  constructor(private readonly scene: Phaser.Scene) {}

  private get all(): Camera[] {
    return this.scene.sys.cameras.cameras;
  }

  /** Moves each camera one step toward its target. */
  follow(): void {
    for (let i = 0; i < this.all.length; i++) updateView(this.all[i]);
  }

  /** Brings `worldView` and `midPoint` up to date, without following. */
  refresh(): void {
    for (let i = 0; i < this.all.length; i++) {
      const camera = this.all[i];
      const target = followTarget(camera);
      setFollowTarget(camera, null);
      updateView(camera);
      setFollowTarget(camera, target);
    }
  }

  /**
   * Call before a draw. It stops each camera from following its target until `release` is called.
   */
  hold(): void {
    for (let i = 0; i < this.all.length; i++) {
      const camera = this.all[i];
      const held = (this.held[i] ??= { target: null, x: 0, y: 0 });
      held.camera = camera;
      held.target = followTarget(camera);
      held.x = camera.scrollX;
      held.y = camera.scrollY;
      setFollowTarget(camera, null);
      if (camera.roundPixels && held.target) this.round(camera, held.target as Point);
    }
    this.refresh();
  }

  release(): void {
    for (let i = 0; i < this.held.length; i++) {
      const held = this.held[i];
      if (!held.camera) continue;
      setFollowTarget(held.camera.setScroll(held.x, held.y), held.target);
      held.camera = undefined;
    }
  }

  private round(camera: Camera, target: Point): void {
    if (!this.rounders.has(camera)) this.rounders.set(camera, [new Rounder(), new Rounder()]);
    const [x, y] = this.rounders.get(camera)!;
    camera.setScroll(x.round(camera.scrollX, target.x), y.round(camera.scrollY, target.y));
  }
}

/**
 * Phaser rounds a camera and its target each by itself, so the target hops to and fro on the
 * screen. This rounds the gap between them instead, along one axis.
 */
class Rounder {
  private exact = NaN;
  private drawn = NaN;

  round(scroll: number, target: number): number {
    const whole = Math.floor(target) - Math.floor(target - scroll + ROUNDING);
    // The background must not hop either, so the drawn scroll only moves the way that the camera
    // does.
    const isAgainst = (whole - this.drawn) * (scroll - this.exact) <= 0;
    if (!isAgainst) this.drawn = whole;
    this.exact = scroll;
    return this.drawn;
  }
}
