import Phaser from 'phaser';
import { FixedStepScene, isLeaving, listen, runOf } from '../../engine/loop';
import { pluginsOf } from '../plugins';
import { screens } from '../scenes';
import { SAVED_ELSEWHERE } from '../storage';
import { layoutOf } from './layout';
import { MenuRows } from './MenuRows';
import {
  isOnScrollbar,
  MenuView,
  sliderPosition,
  type MenuColumn,
  type MenuItem,
} from './MenuView';
import { makeRoom } from './page';
import { asRecorded } from './asRecorded';
import { focusOf, type Focus } from './parts/Focus';
import type { Point } from './parts/places';
import { Scroller, type Track } from './parts/Scroller';
import { watchStrayClicks } from './strayClicks';
import { theme } from './theme';

const MAX_ROWS = 7;
/** Kept clear at the foot of a `Screen`, for its key hints. */
const HINTS_HEIGHT = 100;

/**
 * A list to choose from, by keyboard, gamepad, mouse or touch. A long one scrolls.
 *
 * If a menu opens by itself over a game that is played with the pointer, the first clicks were
 * meant for the game. So it ignores clicks until they have stopped for half a second.
 */
export class Menu extends Phaser.GameObjects.Zone {
  /** The index of the row that is selected. At first, that is the first one that is not greyed out. */
  selected = 0;

  private first = 0;
  private wasPressed = false;
  /** While a row is held: which, and whether by its slider. */
  private grip?: { index: number; y: number; isSliding: boolean };
  private readonly scroller: Scroller;
  private readonly focus?: Focus;
  private readonly isStray: () => boolean;
  private readonly rows: MenuRows;
  private readonly view: MenuView;

  /**
   * Adds the menu to a scene that has called `useLayout`, as every `Screen` has. `top` is the `y`
   * of its first row. It shows at most `mostRows` rows at once, and scrolls to the rest.
   */
  constructor(
    scene: Phaser.Scene,
    top: number,
    /** Its rows. To add or remove one, make a new menu. */
    readonly items: MenuItem[],
    mostRows = Infinity,
    /** Where it stands across the screen. By default it is in the middle, and as wide as the theme's rows. */
    column: MenuColumn = { x: 0, width: theme.row.width },
  ) {
    const { edges, leastTarget } = layoutOf(scene);
    const { x, width } = column;
    const height = Math.max(theme.row.height, leastTarget);
    const fitting = (foot: number): number => Math.floor((edges.bottom - foot - top) / height);
    const overHints = screens.has(scene) ? fitting(HINTS_HEIGHT) : Infinity;
    // Rows that are made taller for a finger hide the hints.
    const room = height > theme.row.height ? fitting(20) : Math.min(overHints, MAX_ROWS);
    const wanted = items.map((item) => Math.ceil(item.height ?? 0));
    const pageBottom = makeRoom(scene, top + height * Math.min(mostRows, items.length));
    const onPage = Math.floor((pageBottom - top) / height);
    const rows = new MenuRows(wanted, height, Math.min(mostRows, Math.max(room, onPage, 1)));
    super(scene, x - width / 2, top, width, rows.height);
    this.rows = rows;
    this.view = new MenuView(scene, top, items, rows, column);
    this.isStray = watchStrayClicks(scene);
    this.once('destroy', () => this.view.destroy());
    this.scroller = new Scroller(this, this.track());
    if (items.length === 0) return;

    scene.add.existing(this).setOrigin(0).setInteractive({ useHandCursor: true });
    this.focus = focusOf(scene);
    this.focus.add(this, {
      label: () => this.view.spoken,
      step: (direction, isRepeat, canLeave) => this.step(direction, isRepeat, canLeave),
      confirm: () => this.choose(),
      markItself: () => this.redraw(),
    });
    this.focus.moveTo(this);
    const first = items.findIndex(({ choose, slider }) => choose ?? slider);
    const mayPassOver = !(scene instanceof FixedStepScene) || runOf(scene).features.firstOpenRow;
    if (first > 0 && mayPassOver) this.select(first);
    this.followPointers();
    listen(scene, scene.game.events, SAVED_ELSEWHERE, () => this.active && this.redraw());
  }

  /** How many rows are shown at once. */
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
    const lit = this.focus?.current === this ? this.selected : undefined;
    if (this.scene) this.view.draw(this.first, lit); // a choice may have destroyed it
    return this;
  }

  /** @internal */
  preUpdate(_time: number, delta: number): void {
    this.scroller.update(delta);
  }

  /** Returns false at an edge where the focus can leave. With nowhere to leave for, it wraps round. */
  private step({ x, y }: Point, isRepeat: boolean, canLeave: boolean): boolean {
    const { length } = this.items;
    const { slider } = this.items[this.selected];
    const next = this.selected + y;
    this.scroller.stop();
    if (y !== 0) {
      if (canLeave && !this.items[next]) return false;
      this.moveTo(isRepeat ? next : (next + length) % length);
    } else if (slider) {
      this.slideTo(slider.get() + x * 0.1);
    } else if (canLeave) {
      return false;
    } else if (length > this.rowCount) {
      this.moveTo(this.selected + x * this.rowCount);
    }
    return true;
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

  private followPointers(): void {
    const { input } = this.scene;
    this.on('pointerdown', this.grab, this);
    this.on('pointerup', (pointer: Phaser.Input.Pointer) => {
      if (this.grip && this.scroller.isClick(pointer)) this.select(this.grip.index).choose();
    });
    this.on('pointermove', (pointer: Phaser.Input.Pointer) => {
      if (pointer.isDown) return;
      this.focus!.moveTo(this);
      this.moveTo(this.indexAt(pointer));
    });
    // The scrollbar is outside the menu, and a slider can be dragged there.
    for (const [event, listener] of Object.entries({
      pointerdown: this.grabBar,
      pointermove: this.slide,
      pointerup: this.letGo,
      pointerupoutside: this.letGo,
    })) {
      input.on(event, listener, this);
      this.once('destroy', () => input.off(event, listener, this));
    }
  }

  private grab(pointer: Phaser.Input.Pointer): void {
    // The second half of a double click that opened this screen is no choice.
    const isSecondClick = !this.wasPressed && pointer.event.detail > 1;
    this.wasPressed = true;
    if (this.isStray() || pointer.button !== 0 || isSecondClick) return;
    const index = this.indexAt(pointer);
    const isSliding =
      Boolean(this.items[index].slider) && sliderPosition(this.view.column, pointer.worldX) > -0.15;
    this.grip = { index, y: pointer.worldY, isSliding };
    this.select(index).slide(pointer);
    if (!isSliding) this.scroller.grab(pointer);
  }

  private grabBar(pointer: Phaser.Input.Pointer, over: unknown[]): void {
    if (over.length > 0) return;
    const { items, rowCount, scene, y, height } = this;
    const isBeside = isOnScrollbar(this.view.column, pointer.worldX, layoutOf(scene).leastTarget);
    const isLevel = pointer.worldY >= y && pointer.worldY <= y + height;
    const isOnBar = items.length > rowCount && isBeside && isLevel;
    if (!this.isStray() && isOnBar && asRecorded(scene, 'scrollbar', true))
      this.scroller.grabBar(pointer);
  }

  private slide(pointer: Phaser.Input.Pointer): void {
    if (this.grip?.isSliding && pointer.isDown)
      this.select(this.grip.index).slideTo(sliderPosition(this.view.column, pointer.worldX));
  }

  private letGo(): void {
    this.grip = undefined;
  }

  /** A menu scrolls by whole rows. A tall row may fill it, so a swipe is counted in rows of the usual height. */
  private track(): Track {
    const { scene, rows } = this;
    return {
      lengths: () => ({ total: this.items.length, shown: this.rowCount }),
      position: () => this.first,
      scrollTo: (first) => this.scrollTo(Math.round(first)),
      placeOf: ({ worldY }) => ({
        units: this.stepAt(worldY),
        pixels: worldY,
        share: (worldY - this.y) / this.height,
      }),
      unitHeight: rows.leastHeight,
      isSwipe: (pointer) => {
        if (!this.grip) return true;
        const { index, y } = this.grip;
        const isFar =
          this.stepAt(y) !== this.stepAt(pointer.worldY) &&
          Math.abs(pointer.worldY - y) >= rows.leastHeight;
        return isFar || this.indexAt(pointer) !== index;
      },
      wheel: Math.sign,
      glides: !(scene instanceof FixedStepScene) || runOf(scene).features.glidingMenus,
    };
  }

  private scrollTo(first: number): void {
    this.first = Phaser.Math.Clamp(first, 0, this.rows.firstToShow(this.items.length - 1));
    this.select(Phaser.Math.Clamp(this.selected, this.first, this.first + this.rowCount - 1));
  }

  private indexAt(pointer: Phaser.Input.Pointer): number {
    return this.rows.indexAt(this.first, pointer.worldY - this.y);
  }

  private stepAt(y: number): number {
    return Math.floor(Phaser.Math.Clamp(y - this.y, 0, this.height - 1) / this.rows.leastHeight);
  }
}
