import { Entity, type Point, type World } from 'tickstart';

export class Star extends Entity {
  constructor(scene: World, at: Point) {
    super(scene, at, 'star', 1);
    this.setSensor();
    scene.tweens.add({ targets: this, y: '-=4', ease: 'Sine.InOut', yoyo: true, repeat: -1 });
  }

  update(): void {
    if (!this.touches(this.scene.player)) return;
    this.scene.win();
    this.destroy();
  }
}
