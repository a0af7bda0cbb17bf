import { animation, Entity, shake, type Point, type World } from 'tickstart';
import { METER } from '../config';
import { hero } from '../feel';
import { has, journey } from '../journey';
import { Fighter } from './Fighter';

const FACINGS = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] } as const;

export class Player extends Fighter {
  /** Active while it is swung. */
  readonly sword: Entity;
  facing: keyof typeof FACINGS = 'down';

  constructor(scene: World, start: Point) {
    super(scene, start, 'hero', 1);
    this.setHitbox(0.6, 0.5, 0.3).setCollideWorldBounds();
    this.sword = new Entity(scene, start, 'slash', 1.5).setSensor();
    const sheathe = (): Entity => this.sword.setActive(false).setVisible(false);
    sheathe().on('animationcomplete', sheathe);
  }

  update(): void {
    const { x, y } = this.scene.actions.direction('left', 'right', 'up', 'down');
    this.setAlpha(this.sinceStruckMs < hero.safeMs && this.sinceStruckMs % 200 < 100 ? 0.4 : 1);
    if (this.isReeling || this.sword.active) return;
    if (Math.abs(x) > Math.abs(y)) this.facing = x > 0 ? 'right' : 'left';
    else if (y !== 0) this.facing = y > 0 ? 'down' : 'up';
    if (this.scene.actions.pressed('attack') && has('sword')) return this.swing();
    const speed = hero.speed * METER;
    this.setVelocity(x * speed, y * speed);
    this.play(animation(`hero/${x || y ? 'walk' : 'idle'}-${this.facing}`), true);
  }

  hurt(by: Point): void {
    if (this.sinceStruckMs < hero.safeMs) return;
    this.knockBack(by);
    shake(this.scene, { pixels: 3 });
    this.scene.audio.play('hurt');
    if (--journey.data.hearts <= 0) this.scene.lose();
  }

  private swing(): void {
    const [x, y] = FACINGS[this.facing];
    this.setVelocity(0).play(animation(`hero/swing-${this.facing}`));
    this.sword.setPosition(this.x + x * 0.75 * METER, this.y + (y * 0.75 + 0.2) * METER);
    this.sword.setHitbox(x ? 1.1 : 1.7, y ? 1.1 : 1.7).setRotation(Math.atan2(y, x));
    this.sword.setActive(true).setVisible(true).play(animation('slash/swing'));
    this.scene.audio.play('swing');
  }
}
