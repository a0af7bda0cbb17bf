import Phaser from 'phaser';
import type { Camera, Shake } from './internals';

/** Phaser moves cameras as it draws. This moves them once a tick, and undoes what the draw does. */
export class Cameras {
  private readonly held: { camera?: Camera; target: object | null; x: number; y: number }[] = [];

  constructor(private readonly scene: Phaser.Scene) {}

  private get all(): Camera[] {
    return this.scene.sys.cameras.cameras as Camera[];
  }

  /** Moves each camera one step toward its target. */
  follow(): void {
    for (let i = 0; i < this.all.length; i++) update(this.all[i]);
  }

  /** Brings `worldView` and `midPoint` up to date, without following. */
  refresh(): void {
    for (let i = 0; i < this.all.length; i++) {
      const camera = this.all[i];
      const target = camera._follow;
      camera._follow = null;
      update(camera);
      camera._follow = target;
    }
  }

  /** Before a draw: no camera follows anything until `release`. */
  hold(): void {
    for (let i = 0; i < this.all.length; i++) {
      const camera = this.all[i];
      const held = (this.held[i] ??= { target: null, x: 0, y: 0 });
      held.camera = camera;
      held.target = camera._follow;
      held.x = camera.scrollX;
      held.y = camera.scrollY;
      camera._follow = null;
    }
    this.refresh();
  }

  release(): void {
    for (let i = 0; i < this.held.length; i++) {
      const held = this.held[i];
      if (!held.camera) continue;
      held.camera.setScroll(held.x, held.y)._follow = held.target;
      held.camera = undefined;
    }
  }
}

const spareList: Phaser.GameObjects.GameObject[] = [];

/**
 * `preRender` also rounds the scroll, which stalls a lerp, empties the list that clicks use, and
 * adds the shake, which would move what the pointer is over.
 */
function update(camera: Camera): void {
  const { roundPixels, renderList, deadzone, midPoint } = camera;
  const shakeEffect: Shake = camera.shakeEffect;
  const { isRunning } = shakeEffect;
  shakeEffect.isRunning = false;
  camera.roundPixels = false;
  camera.renderList = spareList;
  camera.preRender();
  shakeEffect.isRunning = isRunning;
  camera.roundPixels = roundPixels;
  camera.renderList = renderList;
  if (deadzone) Phaser.Geom.Rectangle.CenterOn(deadzone, midPoint.x, midPoint.y);
}
