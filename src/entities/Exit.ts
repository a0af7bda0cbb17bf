import { theme } from '../systems/ui';
import { burst, glow } from './effects';
import { Entity, type Point } from './Entity';
import type { World } from './World';

/** Opens once every gem is found. */
export class Exit extends Entity {
  private open = false;

  constructor(scene: World, at: Point) {
    super(scene, at, 'exit', 1.5);
    this.setRound(0.4).setAlpha(0.3);
  }

  update(): void {
    const { scene, x, y } = this;
    if (!this.open && scene.gems.found === scene.gems.total) {
      this.open = true;
      this.setAlpha(1).setAngularVelocity(120);
      glow(scene, this, theme.color.accent).setAlpha(0.5);
      scene.audio.play('open');
    }
    if (this.open && this.touches(scene.player)) {
      scene.player.leave();
      scene.tweens.add({ targets: scene.player, x, y, scale: 0, angle: '+=540', duration: 500 });
      burst(scene, this, theme.color.accent, 32);
      scene.win();
    }
  }
}
