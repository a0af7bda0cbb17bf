import Phaser from 'phaser';
import type { MenuAction } from '../input';
import { isLeaving, listen } from '../loop';
import { pluginsOf } from '../scenes';
import { SAVED_ELSEWHERE } from '../storage';
import { layoutOf } from './layout';
import { MenuView, sliderPosition, type MenuItem } from './MenuView';
import { theme } from './theme';

const MAX_ROWS = 7;
const [REPEAT_AFTER_MS, REPEAT_EVERY_MS] = [350, 70];
const DIRECTIONS: MenuAction[] = ['menuUp', 'menuDown', 'menuLeft', 'menuRight'];

/** A list to choose from, by keyboard, gamepad, mouse or touch. A long one scrolls. */
export class Menu extends Phaser.GameObjects.Zone {
  selected = 0;

  readonly rowCount: number;

  private first = 0;
  private wasPressed = false;
  private repeat?: { direction: MenuAction; inMs: number };
  private grip?: { index: number; mode: 'click' | 'slide' | 'scroll' };
  private readonly view: MenuView;

  constructor(
    scene: Phaser.Scene,
    top: number,
    readonly items: MenuItem[],
  ) {
    const { edges, leastTarget } = layoutOf(scene);
    const { width } = theme.row;
    const height = Math.max(theme.row.height, leastTarget);
    const room =
      height > theme.row.height ? Math.floor((edges.bottom - 20 - top) / height) : MAX_ROWS;
    const rowCount = Math.min(items.length, Math.max(room, 1));
    super(scene, -width / 2, top, width, rowCount * height);
    this.rowCount = rowCount;
    this.view = new MenuView(scene, top, items, rowCount, height);
    if (items.length === 0) return;
    scene.add.existing(this).setOrigin(0).setInteractive({ useHandCursor: true }).select(0);

    this.on('pointerdown', this.grab, this).on('pointerup', () => {
      if (this.grip?.mode === 'click') this.select(this.grip.index).choose();
    });
    this.on('pointermove', (pointer: Phaser.Input.Pointer) => {
      if (!pointer.isDown) this.moveTo(this.indexAt(pointer));
    });
    // A drag goes on outside the menu.
    scene.input.on('pointermove', this.drag, this);
    for (const end of ['pointerup', 'pointerupoutside'])
      scene.input.on(end, () => (this.grip = undefined));
    listen(scene, scene.game.events, SAVED_ELSEWHERE, () => this.active && this.redraw());
    this.on('wheel', (_pointer: unknown, _x: number, y: number) => this.scroll(Math.sign(y)));
  }

  select(index: number): this {
    this.selected = Phaser.Math.Clamp(index, 0, this.items.length - 1);
    this.first = Phaser.Math.Clamp(this.first, this.selected - this.rowCount + 1, this.selected);
    return this.redraw();
  }

  redraw(): this {
    this.view.draw(this.first, this.selected);
    return this;
  }

  preUpdate(_time: number, delta: number): void {
    const actions = pluginsOf(this.scene).actions.menu;
    const pressed = DIRECTIONS.find((action) => actions.pressed(action));
    if (pressed) {
      this.repeat = { direction: pressed, inMs: REPEAT_AFTER_MS };
      for (let taps = actions.presses(pressed); taps > 0; taps--) this.step(pressed, true);
    } else if (!this.repeat || !actions.held(this.repeat.direction)) {
      this.repeat = undefined;
    } else if ((this.repeat.inMs -= delta) <= 0) {
      this.repeat.inMs = REPEAT_EVERY_MS;
      this.step(this.repeat.direction, false);
    }
    if (actions.pressed('confirm')) this.choose();
  }

  private step(direction: MenuAction, wrap: boolean): void {
    const sign = direction === 'menuUp' || direction === 'menuLeft' ? -1 : 1;
    const { length } = this.items;
    const { slider } = this.items[this.selected];
    if (direction === 'menuUp' || direction === 'menuDown') {
      this.moveTo(wrap ? (this.selected + sign + length) % length : this.selected + sign);
    } else if (slider) {
      this.slideTo(slider.get() + sign * 0.1);
    } else if (length > this.rowCount) {
      this.moveTo(this.selected + sign * this.rowCount);
    }
  }

  private moveTo(index: number): void {
    if (index === this.selected) return;
    const before = this.selected;
    if (this.select(index).selected !== before) pluginsOf(this.scene).audio.play(theme.moveSound);
  }

  private slideTo(position: number): void {
    const { slider } = this.items[this.selected];
    const value = Phaser.Math.Clamp(Math.round(position * 10) / 10, 0, 1);
    if (!slider || value === slider.get()) return;
    slider.set(value);
    this.redraw();
    pluginsOf(this.scene).audio.play(theme.moveSound);
  }

  private choose(): void {
    const { choose } = this.items[this.selected];
    if (!choose || isLeaving(this.scene)) return;
    pluginsOf(this.scene).audio.play(theme.chooseSound);
    choose();
    this.redraw();
  }

  private grab(pointer: Phaser.Input.Pointer): void {
    // The second half of a double click that opened this screen is no choice.
    const isEcho = !this.wasPressed && pointer.event.detail > 1;
    this.wasPressed = true;
    if (pointer.button !== 0 || isEcho) return;
    const index = this.indexAt(pointer);
    const onSlider = this.items[index].slider && sliderPosition(pointer.worldX) > -0.15;
    this.grip = { index, mode: onSlider ? 'slide' : 'click' };
    this.select(index).drag(pointer);
  }

  private drag(pointer: Phaser.Input.Pointer): void {
    const { grip } = this;
    if (!grip || !pointer.isDown) return;
    const rows = grip.index - this.indexAt(pointer);
    if (grip.mode === 'slide') {
      this.select(grip.index).slideTo(sliderPosition(pointer.worldX));
    } else if (rows !== 0) {
      grip.mode = 'scroll';
      this.scroll(rows);
    }
  }

  private scroll(rows: number): void {
    this.first = Phaser.Math.Clamp(this.first + rows, 0, this.items.length - this.rowCount);
    this.select(Phaser.Math.Clamp(this.selected, this.first, this.first + this.rowCount - 1));
  }

  private indexAt(pointer: Phaser.Input.Pointer): number {
    const row = Math.floor((pointer.worldY - this.y) / (this.height / this.rowCount));
    return this.first + Phaser.Math.Clamp(row, 0, this.rowCount - 1);
  }
}
