import { burst, Entity, theme, type Point, type World } from 'tickstart';

export class Gem extends Entity {
  constructor(scene: World, at: Point) {
    super(scene, at, 'gem', 0.75);
    this.setSensor();
    scene.gems.total++;
  }

  update(time: number): void {
    this.rotation = 0.17 * Math.sin(time / 250 + this.x);
    if (!this.touches(this.scene.player)) return;
    this.scene.gems.found++;
    this.scene.audio.play('gem');
    burst(this.scene, this, { color: theme.color.gold });
    this.destroy();
  }
}
