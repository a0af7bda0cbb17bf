import { burst, Entity, theme, type LevelObject, type World } from 'tickstart';
import { METER } from '../config';
import { isFree, solidAt } from './obstacles';

/** Blocks the way until a crate reaches the object that its `plate` property points to. */
export class Gate extends Entity {
  private readonly plate: LevelObject | undefined;

  constructor(scene: World, object: LevelObject<{ plate: LevelObject }>) {
    super(scene, object, 'gate', 1, true);
    this.plate = object.properties.plate;
    scene.solids.add(this);
  }

  update(): void {
    const { scene, body, plate, x, y } = this;
    // Arcade parts bodies vertically first, so a square sliding past would catch on a covered edge.
    if (Math.abs(scene.player.x - x) < 2 * METER) {
      body.checkCollision.up = isFree(scene, { x, y: y - METER });
      body.checkCollision.down = isFree(scene, { x, y: y + METER });
    }

    if (!plate || !solidAt(scene, plate)) return;
    scene.audio.play('gate');
    burst(scene, this, { color: theme.color.cool, count: 16 });
    this.destroy();
  }
}
