import { theme } from '../theme';
import { burst, glow } from './effects';
import { Entity, type Point } from './Entity';
import type { World } from './World';

/** Opens once every gem is found. */
export class Exit extends Entity {
  private open = false;

  constructor(scene: World, at: Point) {
    super(scene, at, 'exit', 1.5);
    this.setRound(0.4).setSensor().setAlpha(0.3);
  }

  update(time: number): void {
    const { scene, x, y } = this;
    if (!this.open && scene.gems.found === scene.gems.total) {
      this.open = true;
      this.setAlpha(1);
      glow(scene, this, theme.color.accent).setAlpha(0.5);
      scene.audio.play('open');
    }
    if (!this.open) return;
    this.rotation = time / 500;
    if (this.touches(scene.player)) {
      scene.player.leave();
      scene.tweens.add({ targets: scene.player, x, y, scale: 0, angle: '+=540', duration: 500 });
      burst(scene, this, theme.color.accent, 32);
      scene.win();
    }
  }
}
