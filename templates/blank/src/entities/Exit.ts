import { Entity, type Point, type World } from 'tickstart';

export class Exit extends Entity {
  constructor(scene: World, at: Point) {
    super(scene, at, 'exit', 1);
    this.setSensor();
  }

  update(): void {
    if (this.touches(this.scene.player)) this.scene.win();
  }
}
