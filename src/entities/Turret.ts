import { burst, Entity, shake, theme, type LevelObject, type World } from 'tickstart';
import { Shot } from './Shot';

/** Fires the way it is turned in Tiled, until one of its shots comes back. */
export class Turret extends Entity {
  /** Seconds between shots, and until the first. */
  static readonly defaults = { every: 1.2, delay: 0.5 };

  private nextShotMs: number;
  private readonly everyMs: number;

  constructor(scene: World, object: LevelObject<typeof Turret.defaults>) {
    super(scene, object, 'turret', 1, true);
    const { every, delay } = { ...Turret.defaults, ...object.properties };
    scene.solids.add(this.setAngle(object.angle));
    this.everyMs = every * 1000;
    this.nextShotMs = delay * 1000;
  }

  update(): void {
    if (this.scene.loop.ms < this.nextShotMs) return;
    this.nextShotMs += this.everyMs;
    new Shot(this.scene, this);
    const isInView = this.scene.cameras.main.worldView.contains(this.x, this.y);
    if (isInView) this.scene.audio.play('shoot', 0.6);
  }

  explode(): void {
    burst(this.scene, this, { color: theme.color.danger, count: 32 });
    shake(this.scene);
    this.scene.loop.freeze(70);
    this.scene.audio.play('boom');
    this.destroy();
  }
}
