import { animation, Entity, type Point, type World } from 'tickstart';

export class Checkpoint extends Entity {
  constructor(scene: World, at: Point) {
    super(scene, at, 'flag/down', 1);
    this.setSensor();
  }

  update(): void {
    const { scene, x, y } = this;
    if (this.anims.isPlaying || !this.touches(scene.player)) return;
    scene.checkpoint = { level: scene.level.name, at: { x, y } };
    scene.audio.play('flag');
    this.play({ key: animation('flag/up'), frameRate: 4 });
  }
}
