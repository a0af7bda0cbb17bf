import { burst, Entity, flash, shake, tween, type ImageKey } from 'tickstart';
import { COLORS } from '../colors';

/** Deadly to touch, but from above. Its pictures face right. */
export abstract class Enemy extends Entity {
  /** The picture of it once it has been jumped on. */
  protected abstract readonly flat: ImageKey;
  private lastX = this.x;

  update(): void {
    const { player } = this.scene;
    if (this.x !== this.lastX) this.setFlipX(this.x < this.lastX);
    this.lastX = this.x;
    if (!this.touches(player)) return;

    // In a fast fall the feet are well inside by now, so ask where they were a tick ago.
    const { prev, height, velocity } = player.body;
    const isFromAbove = velocity.y > 0 && prev.y + height < this.body.center.y;
    if (isFromAbove) void this.flatten();
    else this.scene.lose();
  }

  private async flatten(): Promise<void> {
    const { scene } = this;
    scene.player.spring();
    scene.tweens.killTweensOf(this);
    this.disableBody(true).stop().setTexture(this.flat);

    scene.loop.freeze(50);
    scene.audio.play('stomp');
    flash(this);
    shake(scene, { pixels: 2, ms: 120 });
    burst(scene, this.body.center, { color: [COLORS.violet, COLORS.cream] });
    await tween(scene, { targets: this, alpha: 0, delay: 300, duration: 200 });
    this.destroy();
  }
}
