import { animation, burst, Entity, mark, squash, type Point, type World } from 'tickstart';
import { COLORS } from '../colors';

export class Checkpoint extends Entity {
  constructor(scene: World, at: Point) {
    super(scene, at, 'flag/down', 1);
    this.setSensor();
  }

  update(): void {
    const { scene, x, y } = this;
    if (this.anims.isPlaying || !this.touches(scene.player)) return;
    scene.checkpoint = { level: scene.level.name, at: { x, y } };
    mark(scene, `Flag in ${scene.level.name}`); // for `npm run report`
    scene.audio.play('flag', 0.5);
    squash(this, { x: 0.7, y: 1.5, from: 'feet', ms: 350 });
    burst(scene, this, { color: [COLORS.red, COLORS.cream], spread: 120 });
    this.play({ key: animation('flag/up'), frameRate: 4 });
  }
}
