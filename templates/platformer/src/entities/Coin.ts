import { animation, burst, Entity, floatText, type LevelObject, type World } from 'tickstart';
import { COLORS } from '../colors';
import { METER } from '../config';

/** Once taken, it stays taken through doors and deaths, until the level begins again. */
export class Coin extends Entity {
  private readonly key: string;

  constructor(scene: World, object: LevelObject) {
    super(scene, object, 'coin/1', 10 / 16);
    this.setSensor().play({ key: animation('coin'), frameRate: 8 });
    this.key = `${scene.level.name} ${object.id}`;
    scene.coins[this.key] ??= false;
    if (scene.coins[this.key]) this.disableBody(true, true);
  }

  update(): void {
    const { scene } = this;
    if (!this.touches(scene.player)) return;
    scene.coins[this.key] = true;
    scene.audio.play('coin', 0.5);
    burst(scene, this, { color: [COLORS.gold, COLORS.cream], count: 8, speed: 4 * METER });
    floatText(scene, this, '+1', { color: COLORS.gold, ms: 500 });
    this.destroy();
  }
}
