import Phaser from 'phaser';
import { handed } from '../handover';
import { stickLevels } from '../input';
import { pluginsOf } from '../scenes';
import { addButton } from './layout';
import { theme } from './theme';

const STICK_RADIUS = 140;
const BUTTON_RADIUS = 120;

/** A stick under any finger on the left half, and a button for each action marked `touch`. */
export class TouchControls extends Phaser.GameObjects.Container {
  private readonly base = addButton(this.scene, 0, 0, STICK_RADIUS, '').setAlpha(0.4);
  private readonly knob = this.scene.add.circle(0, 0, 64, theme.color.muted, 0.7);
  private readonly fingers = new Map<number, Record<'from' | 'at', Phaser.Math.Vector2>>();
  private readonly buttons = new Map<string, Phaser.GameObjects.Container>();

  constructor(
    scene: Phaser.Scene,
    private readonly edges: Phaser.Geom.Rectangle,
  ) {
    super(scene);
    const touchable = Object.entries(pluginsOf(scene).controls.actions).filter(
      ([, { touch }]) => touch,
    );
    touchable.forEach(([action, { label }], i) => {
      // A zigzag away from the corner, where itch.io puts its fullscreen button.
      const [x, y] = [edges.right - 190 - i * 240, edges.bottom - (i % 2 ? 170 : 330)];
      this.buttons.set(action, addButton(scene, x, y, BUTTON_RADIUS, label));
    });
    this.buttons.set('pause', addButton(scene, edges.right - 110, edges.top + 110, 70, 'II'));
    scene.add.existing(this).add([this.base, this.knob, ...this.buttons.values()]);

    // Phaser follows only fingers on the canvas, and thumbs rest on the bars beside it.
    const listening = new window.AbortController();
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      window.addEventListener(type, (event) => this.track(event), { signal: listening.signal });
    }
    this.once(Phaser.GameObjects.Events.DESTROY, () => listening.abort());
  }

  private track({ type, pointerType, pointerId, pageX, pageY }: PointerEvent): void {
    if (pointerType !== 'touch') return;
    const { scale, cameras } = this.scene;
    const at = cameras.main.getWorldPoint(scale.transformX(pageX), scale.transformY(pageY));
    if (type === 'pointerdown') this.fingers.set(pointerId, { from: at.clone(), at });
    else if (type === 'pointermove') this.fingers.get(pointerId)?.at.copy(at);
    else this.fingers.delete(pointerId);
    this.preUpdate(); // a tap may begin and end between two frames
  }

  preUpdate(): void {
    const { controls } = pluginsOf(this.scene);
    const fingers = this.visible ? [...this.fingers.values()] : [];
    const thumb = fingers.find(({ from }) => from.x < 0);
    const rest = new Phaser.Math.Vector2(this.edges.left + 260, this.edges.bottom - 250);
    const { from, at } = thumb ?? { from: rest, at: rest };
    const tilt = at.clone().subtract(from).limit(STICK_RADIUS);
    this.base.copyPosition(from);
    this.knob.setPosition(from.x + tilt.x, from.y + tilt.y);
    const levels = stickLevels(tilt.x / STICK_RADIUS, tilt.y / STICK_RADIUS);
    for (const direction of ['Left', 'Right', 'Up', 'Down'] as const) {
      controls.push(handed.stick[direction], levels[direction], 'touch');
    }

    for (const [action, button] of this.buttons) {
      const reach = button.width * 0.6; // thumbs are not precise
      const down = fingers.some((finger) => finger !== thumb && finger.at.distance(button) < reach);
      button.setAlpha(down ? 1 : 0.6);
      controls.push(action, Number(down), 'touch');
    }
  }
}
