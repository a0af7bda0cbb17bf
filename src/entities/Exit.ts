import type Phaser from 'phaser';
import { addText, burst, Entity, outline, t, theme, type Point, type World } from 'tickstart';
import { METER } from '../config';
import { glow } from './glow';

/** Opens once every gem is found. */
export class Exit extends Entity {
  private open = false;
  private readonly label: Phaser.GameObjects.Text;

  constructor(scene: World, at: Point) {
    super(scene, at, 'exit', 1.5);
    this.setRound(0.4).setSensor().setAlpha(0.3);
    this.label = outline(addText(scene, at.x, at.y + METER, '', 'body', theme.color.gold));
    this.label.setFontSize(0.5 * METER).setDepth(2);
  }

  update(time: number): void {
    const { scene, x, y } = this;
    const count = scene.gems.total - scene.gems.found;
    if (count === 0) this.label.setText('');
    else if (scene.cameras.main.worldView.contains(x, y))
      this.label.setText(t('{{count}} more gem|{{count}} more gems', { count }));
    if (!this.open && count === 0) {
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
      burst(scene, this, { color: theme.color.accent, count: 32 });
      scene.win();
    }
  }
}
