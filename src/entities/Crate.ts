import Phaser from 'phaser';
import { addText, burst, Entity, outline, t, theme, type Point, type World } from 'tickstart';
import { METER } from '../config';
import { isFree } from './obstacles';

// Long enough that brushing past a crate does not move it.
const LEAN_MS = 120;
const SLIDE_MS = 180;
// The player counts as beside it from this near.
const REACH = 1.3 * METER;

/** Slides one tile when the player leans on it, and stops shots. Stuck, it can be sent back. */
export class Crate extends Entity {
  private leanMs = 0;
  /** It is astray, and the player has leant on it in vain since it last moved. */
  private isStuck = false;
  private readonly home: Point;
  private readonly hint: Phaser.GameObjects.Text;

  constructor(scene: World, at: Point) {
    super(scene, at, 'crate', 0.96);
    this.setImmovable().setDepth(1).body.moves = false; // a tween moves it, not its velocity
    scene.solids.add(this);
    this.home = { x: at.x, y: at.y };
    this.hint = outline(addText(scene, 0, 0, '', 'small', theme.color.muted));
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
    if (isFree(this.scene, to)) {
      this.isStuck = false;
      this.leanMs = 0;
      this.scene.tweens.add({ targets: this, ...to, duration: SLIDE_MS, ease: 'Quad.Out' });
    } else if (this.leanMs > 3 * LEAN_MS) {
      this.isStuck = this.isAstray();
    }
  }

  /** A spin puts a stuck crate back in its place. It does so only while the hint says that it will. */
  private offerWayBack(): void {
    const { scene, home, hint } = this;
    const isNear = Phaser.Math.Distance.BetweenPoints(this, scene.player) < REACH;
    hint.setVisible(this.isStuck && isNear);
    if (!hint.visible) return;

    const isHomeFree =
      isFree(scene, home) && Phaser.Math.Distance.BetweenPoints(scene.player, home) > 0.8 * METER;
    const words = isHomeFree ? t('{rotate}: send it back') : t('Clear its place to send it back');
    hint.setText(scene.actions.describe(words));
    const { left, right } = scene.cameras.main.worldView;
    const room = hint.width / 2 + METER / 4;
    hint.setPosition(Phaser.Math.Clamp(this.x, left + room, right - room), this.y - METER);

    if (!isHomeFree || !scene.actions.pressed('rotate')) return;
    burst(scene, this, { color: theme.color.cool });
    this.body.reset(home.x, home.y);
    this.isStuck = false;
    this.leanMs = 0;
  }

  /** Whether it stands neither in its own place nor on a plate. */
  private isAstray(): boolean {
    const plates = this.scene.level.objects.filter(({ type }) => type === 'plate');
    return [this.home, ...plates].every(
      (place) => Phaser.Math.Distance.BetweenPoints(this, place) > METER / 2,
    );
  }
}
