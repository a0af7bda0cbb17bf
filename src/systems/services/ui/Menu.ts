import Phaser from 'phaser';
import { isLeaving, listen } from '../../engine/loop';
import type { MenuAction } from '../input';
import { pluginsOf } from '../plugins';
import { SAVED_ELSEWHERE } from '../storage';
import { layoutOf } from './layout';
import { MenuRows } from './MenuRows';
import { isOnScrollbar, MenuView, sliderPosition, type MenuItem } from './MenuView';
import { makeRoom } from './page';
import { asRecorded, watchStrayClicks } from './strayClicks';
import { theme } from './theme';

const MAX_ROWS = 7;
const [REPEAT_AFTER_MS, REPEAT_EVERY_MS] = [350, 70];
const DIRECTIONS: MenuAction[] = ['menuUp', 'menuDown', 'menuLeft', 'menuRight'];

/** A list to choose from, by keyboard, gamepad, mouse or touch. A long one scrolls. */
export class Menu extends Phaser.GameObjects.Zone {
  /** The index of the row that is selected. */
  selected = 0;

  private first = 0;
  private wasPressed = false;
  private repeat?: { direction: MenuAction; inMs: number };
  /** While a row is held: which, and how the menu lay and where the pointer was when it went down. */
  private grip?: { index: number; first: number; y: number; mode: 'click' | 'slide' | 'scroll' };
  /** While the scrollbar is held: where along its thumb, in items. */
  private barGrip?: number;
  private readonly isStray: () => boolean;
  private readonly rows: MenuRows;
  private readonly view: MenuView;

  constructor(
    scene: Phaser.Scene,
    top: number,
    /** Its rows. To add or remove one, make a new menu. */
    readonly items: MenuItem[],
    mostRows = Infinity,
  ) {
    const { edges, leastTarget } = layoutOf(scene);
    const { width } = theme.row;
    const height = Math.max(theme.row.height, leastTarget);
    const room =
      height > theme.row.height ? Math.floor((edges.bottom - 20 - top) / height) : MAX_ROWS;
    const wanted = items.map((item) => Math.ceil(item.height ?? 0));
    const pageBottom = makeRoom(scene, top + height * Math.min(mostRows, items.length));
    const onPage = Math.floor((pageBottom - top) / height);
    const rows = new MenuRows(wanted, height, Math.min(mostRows, Math.max(room, onPage, 1)));
    super(scene, -width / 2, top, width, rows.height);
    this.rows = rows;
    this.view = new MenuView(scene, top, items, rows);
    this.isStray = watchStrayClicks(scene);
    this.once('destroy', () => this.view.destroy());
    if (items.length === 0) return;
    scene.add.existing(this).setOrigin(0).setInteractive({ useHandCursor: true }).select(0);

    this.on('pointerdown', this.grab, this).on('pointerup', () => {
      if (this.grip?.mode === 'click') this.select(this.grip.index).choose();
    });
    this.on('pointermove', (pointer: Phaser.Input.Pointer) => {
      if (!pointer.isDown) this.moveTo(this.indexAt(pointer));
    });
    // The scrollbar is outside the menu, and a drag goes on there.
    for (const [event, listener] of Object.entries({
      pointerdown: this.grabBar,
      pointermove: this.drag,
      pointerup: this.letGo,
      pointerupoutside: this.letGo,
    })) {
      scene.input.on(event, listener, this);
      this.once('destroy', () => scene.input.off(event, listener, this));
    }
    listen(scene, scene.game.events, SAVED_ELSEWHERE, () => this.active && this.redraw());
    this.on('wheel', (_pointer: unknown, _x: number, y: number) => this.scroll(Math.sign(y)));
  }

  /** How many items are on show. */
  get rowCount(): number {
    return this.rows.from(this.first).length;
  }

  /** Selects a row, and scrolls it into view. */
  select(index: number): this {
    this.selected = Phaser.Math.Clamp(index, 0, this.items.length - 1);
    this.first = Phaser.Math.Clamp(this.first, this.rows.firstToShow(this.selected), this.selected);
    return this.redraw();
  }

  /** Reads each row's label and value again. Call it after you change one from outside the menu. */
  redraw(): this {
    if (this.scene) this.view.draw(this.first, this.selected); // a choice may have destroyed it
    return this;
  }

  /** @internal */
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
    if (this.isStray() || pointer.button !== 0 || isEcho) return;
    const index = this.indexAt(pointer);
    const onSlider = this.items[index].slider && sliderPosition(pointer.worldX) > -0.15;
    this.grip = { index, first: this.first, y: pointer.worldY, mode: onSlider ? 'slide' : 'click' };
    this.select(index).drag(pointer);
  }

  private grabBar(pointer: Phaser.Input.Pointer, over: unknown[]): void {
    if (over.length > 0) return;
    const { items, rowCount, scene } = this;
    const along = this.alongBar(pointer);
    const isBeside = isOnScrollbar(pointer.worldX, layoutOf(scene).leastTarget);
    const isOnBar = items.length > rowCount && isBeside && along >= 0 && along <= items.length;
    if (this.isStray() || !isOnBar || !asRecorded(scene, 'scrollbar', true)) return;
    const onThumb = along - this.first;
    this.barGrip = onThumb >= 0 && onThumb <= rowCount ? onThumb : rowCount / 2;
    this.drag(pointer);
  }

  private alongBar({ worldY }: Phaser.Input.Pointer): number {
    return ((worldY - this.y) / this.height) * this.items.length;
  }

  private letGo(): void {
    this.grip = this.barGrip = undefined;
  }

  private drag(pointer: Phaser.Input.Pointer): void {
    const { grip, barGrip } = this;
    if (barGrip !== undefined && pointer.isDown)
      this.scroll(Math.round(this.alongBar(pointer) - barGrip) - this.first);
    if (!grip || !pointer.isDown) return;
    if (grip.mode === 'slide') {
      return this.select(grip.index).slideTo(sliderPosition(pointer.worldX));
    }
    // A tall row may fill the menu, so a drag is counted in rows of the usual height.
    const steps = this.stepAt(grip.y) - this.stepAt(pointer.worldY);
    const isFar = steps !== 0 && Math.abs(pointer.worldY - grip.y) >= this.rows.leastHeight;
    if (isFar || this.indexAt(pointer) !== grip.index) grip.mode = 'scroll';
    if (grip.mode === 'scroll') this.scroll(grip.first + steps - this.first);
  }

  private scroll(rows: number): void {
    const last = this.rows.firstToShow(this.items.length - 1);
    this.first = Phaser.Math.Clamp(this.first + rows, 0, last);
    this.select(Phaser.Math.Clamp(this.selected, this.first, this.first + this.rowCount - 1));
  }

  private indexAt(pointer: Phaser.Input.Pointer): number {
    return this.rows.indexAt(this.first, pointer.worldY - this.y);
  }

  private stepAt(y: number): number {
    return Math.floor(Phaser.Math.Clamp(y - this.y, 0, this.height - 1) / this.rows.leastHeight);
  }
}
