import Phaser from 'phaser';
import { addHint, Entity, outline, t, theme, type Point, type World } from 'tickstart';
import { METER } from '../config';
import { burst } from './effects';
import { isFree } from './obstacles';

// Long enough that brushing past a crate does not move it.
const LEAN_MS = 120;
const SLIDE_MS = 180;
// The player counts as beside it from this near.
const REACH = 1.3 * METER;

/** Slides one tile when the player leans on it, and stops shots. Stuck, it can be sent back. */
export class Crate extends Entity {
  private leanMs = 0;
  /** The player has leant on it in vain. */
  private isStuck = false;
  private readonly home: Point;
  private readonly hint: Phaser.GameObjects.Text;

  constructor(scene: World, at: Point) {
    super(scene, at, 'crate', 0.96);
    this.setImmovable().setDepth(1).body.moves = false; // a tween moves it, not its velocity
    scene.solids.add(this);
    this.home = { x: at.x, y: at.y };
    this.hint = outline(addHint(scene, 0, 0, () => t('{rotate}: send it back')));
    this.hint
      .setFontSize(0.5 * METER)
      .setDepth(2)
      .setVisible(false);
  }

  update(_time: number, delta: number): void {
    this.offerWayBack();
    const { left, right, up, down } = this.body.touching;
    const [x, y] = [Number(left) - Number(right), Number(up) - Number(down)];
    this.leanMs = x || y ? this.leanMs + delta : 0;
    if (this.leanMs < LEAN_MS || this.scene.tweens.isTweening(this)) return;

    const to = { x: this.x + x * METER, y: this.y + y * METER };
    if (!isFree(this.scene, to)) return;
    this.leanMs = 0;
    this.scene.tweens.add({ targets: this, ...to, duration: SLIDE_MS, ease: 'Quad.Out' });
  }

  /** A spin beside a crate that has left its place, and is on no plate, puts it back there. */
  private offerWayBack(): void {
    const { scene, home, hint } = this;
    const { BetweenPoints } = Phaser.Math.Distance;
    const canGo =
      BetweenPoints(this, scene.player) < REACH &&
      BetweenPoints(this, home) > METER / 2 &&
      !scene.tweens.isTweening(this) &&
      !scene.level.objects.some(
        (object) => object.type === 'plate' && BetweenPoints(this, object) < METER / 2,
      );
    this.isStuck = canGo && (this.isStuck || this.leanMs > 3 * LEAN_MS);
    const { left, right } = scene.cameras.main.worldView;
    const room = hint.width / 2 + METER / 4;
    const x = Phaser.Math.Clamp(this.x, left + room, right - room);
    hint.setVisible(this.isStuck).setPosition(x, this.y - METER);
    const isHomeFree =
      canGo && isFree(scene, home) && BetweenPoints(scene.player, home) > 0.8 * METER;
    if (!isHomeFree || !scene.actions.pressed('rotate')) return;
    burst(scene, this, theme.color.cool);
    this.body.reset(home.x, home.y);
  }
}
