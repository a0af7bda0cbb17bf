import Phaser from 'phaser';
import { engine, hideFromPointers, withChildren } from '../../../engine/patches';
import { unitOf } from '../layout';
import { watchStrayClicks } from '../strayClicks';
import { look } from '../look';
import { theme } from '../theme';
import { focusOf } from './Focus';
import { boundsBySize, boundsOf, boxOnCanvas, isAvailable, pointerIn, withParents } from './places';
import { isKeysPointer, longPressed, tell } from './pointing';
import { Scroller } from './Scroller';

type GameObject = Phaser.GameObjects.GameObject;
type Container = Phaser.GameObjects.Container;
type Pointer = Phaser.Input.Pointer;

/** In a layout's pixels: the scrollbar, the strip that takes presses for it, and how far a click may slip. */
const [BAR_WIDTH, BAR_REACH, SLIP] = [10, 30, 24];

/** What a `ScrollList` shows. */
export interface ListOptions<Item> {
  /** One for each row. */
  items: readonly Item[];
  /** The height of every row. */
  rowHeight: number;
  /**
   * Makes the objects of a row, with 0, 0 in the row's middle. It is called as the row comes into
   * view, and they are destroyed as it leaves, so keep what must last in the item.
   */
  makeRow(item: Item, index: number): GameObject | GameObject[];
}

/**
 * A list of any objects, which scrolls by wheel, swipe and scrollbar, and follows the focus. Its `x`
 * and `y` are its middle. A row's interactive objects get their click as the finger lifts, and none from a swipe.
 */
export class ScrollList<Item = unknown> extends Phaser.GameObjects.Container {
  /** How far it has scrolled from the top, in pixels. */
  scrollY = 0;

  private items: readonly Item[];
  private readonly rows = new Map<number, Container>();
  private readonly content: Container;
  private readonly window: Phaser.GameObjects.Graphics;
  private readonly thumb: Phaser.GameObjects.Rectangle;
  private readonly scroller: Scroller;
  private hovered?: { object: GameObject; pointer: Pointer };

  /** Adds itself to the scene. */
  constructor(
    scene: Phaser.Scene,
    x: number,
    y: number,
    width: number,
    height: number,
    private readonly options: ListOptions<Item>,
  ) {
    super(scene, x, y);
    if (!(options.rowHeight > 0))
      throw new RangeError(`A list's rowHeight must be above 0, not ${options.rowHeight}.`);
    const unit = unitOf(scene);
    this.items = options.items;
    this.content = new Phaser.GameObjects.Container(scene);
    this.thumb = scene.add.rectangle(
      (width - BAR_WIDTH * unit) / 2,
      0,
      BAR_WIDTH * unit,
      height,
      theme.color.muted,
    );
    look.adopt(this.thumb);
    scene.add
      .existing(this)
      .add([this.content, this.thumb])
      .setSize(width, height)
      .setInteractive();
    this.window = new Phaser.GameObjects.Graphics(scene)
      .fillStyle(0xffffff)
      .fillRect(-width / 2, -height / 2, width, height);
    this.once(Phaser.GameObjects.Events.DESTROY, () => this.window.destroy());
    engine.clip(this.content, this.window, () => boxOnCanvas(this));
    hideFromPointers(this.content);

    this.scroller = new Scroller(this, {
      lengths: () => ({ total: this.totalHeight, shown: height }),
      position: () => this.scrollY,
      scrollTo: (position) => this.scrollTo(position),
      placeOf: (pointer) => {
        const { y } = pointerIn(this, pointer);
        return { units: y, pixels: y / unit, share: y / height + 0.5 };
      },
      unitHeight: 1 / unit,
      isSwipe: (pointer, from) =>
        Phaser.Math.Distance.BetweenPoints(pointerIn(this, pointer), pointerIn(this, from)) >
        SLIP * unit,
      wheel: (deltaY) => deltaY * unit,
      glides: true,
    });
    this.passOnClicks();
    this.scrollTo(0).preUpdate(0, 0);
  }

  /** Shows other items, or the same ones after a change. It stays where it has scrolled to. */
  setItems(items: readonly Item[]): this {
    this.items = items;
    for (const row of this.rows.values()) row.destroy();
    this.rows.clear();
    return this.scrollTo(this.scrollY);
  }

  /** Scrolls no further than it takes to show a row whole. */
  showRow(index: number): this {
    const top = index * this.options.rowHeight;
    this.scroller.stop();
    return this.scrollTo(
      Math.min(Math.max(this.scrollY, top + this.options.rowHeight - this.height), top),
    );
  }

  /** The box that it shows its rows in, in the world. */
  getBounds(output?: Phaser.Geom.Rectangle): Phaser.Geom.Rectangle {
    return boundsBySize(this, output);
  }

  /** @internal */
  preUpdate(_time: number, delta: number): void {
    this.scroller.update(delta);
    const { translateX, translateY, scaleX, scaleY, rotation } =
      this.getWorldTransformMatrix().decomposeMatrix();
    const { scrollFactorX, scrollFactorY } = withParents(this).at(-1) as Container;
    this.window.setPosition(translateX, translateY).setScale(scaleX, scaleY).setRotation(rotation);
    this.window.setScrollFactor(scrollFactorX, scrollFactorY);
  }

  /** @internal Whether the middle of one of its objects is in view. */
  shows(object: GameObject): boolean {
    const { centerX, centerY } = boundsOf(object);
    return boundsOf(this).contains(centerX, centerY);
  }

  /** @internal */
  reveal(object: GameObject): void {
    const parents = withParents(object);
    for (const [index, row] of this.rows)
      if (parents.includes(row)) return void this.showRow(index);
  }

  private get totalHeight(): number {
    return this.items.length * this.options.rowHeight;
  }

  private scrollTo(position: number): this {
    const { height, totalHeight, rows } = this;
    const { rowHeight } = this.options;
    const scrollY = Phaser.Math.Clamp(position, 0, Math.max(totalHeight - height, 0));
    if (scrollY !== this.scrollY) this.hover(undefined);
    this.scrollY = scrollY;
    this.content.y = -scrollY;

    // One more row at each end gives the focus somewhere to go.
    const first = Math.max(Math.floor(scrollY / rowHeight) - 1, 0);
    const last = Math.min(Math.ceil((scrollY + height) / rowHeight), this.items.length - 1);
    for (const [index, row] of rows) {
      if (index >= first && index <= last) continue;
      rows.delete(index);
      row.destroy();
    }
    for (let index = first; index <= last; index++) if (!rows.has(index)) this.addRow(index);

    const share = Math.min(Math.max(height / totalHeight, 0.08), 1);
    const along = totalHeight > height ? scrollY / (totalHeight - height) - 0.5 : 0;
    this.thumb
      .setVisible(share < 1)
      .setScale(1, share)
      .setY(along * height * (1 - share));
    return this;
  }

  private addRow(index: number): void {
    const { scene, width, height } = this;
    const { rowHeight } = this.options;
    const objects = [this.options.makeRow(this.items[index], index)].flat();
    const row = new Phaser.GameObjects.Container(
      scene,
      0,
      (index + 0.5) * rowHeight - height / 2,
      objects,
    );
    this.content.add(row.setSize(width, rowHeight));
    this.rows.set(index, row);

    const focus = focusOf(scene);
    const stops = withChildren(row).filter((object) => object.input || focus.has(object));
    // A row with nothing to press must take the focus itself, or keys could not scroll past it.
    for (const object of stops.some(isAvailable) ? stops : [row, ...stops])
      focus.add(object, { list: this });
  }

  /** The list takes every press, since only as it ends is it known to be no swipe. */
  private passOnClicks(): void {
    const { scene, scroller } = this;
    const isStray = watchStrayClicks(scene);
    this.on('pointerdown', (pointer: Pointer) => {
      if (isKeysPointer(pointer) || isStray() || pointer.button !== 0) return;
      const isOnBar = pointerIn(this, pointer).x > this.width / 2 - BAR_REACH * unitOf(scene);
      const object = this.objectUnder(pointer);
      if (isOnBar && this.thumb.visible && !object) return scroller.grabBar(pointer);
      scroller.grab(pointer);
      if (!scroller.hasSwiped) this.hover(object, pointer);
    });
    this.on('pointermove', (pointer: Pointer) => {
      if (!pointer.isDown) this.hover(this.objectUnder(pointer), pointer);
    });
    this.on('pointerup', (pointer: Pointer) => {
      const object = this.objectUnder(pointer);
      const isClick = object && object === this.hovered?.object && scroller.isClick(pointer);
      if (!isClick || longPressed.has(object)) return;
      focusOf(scene).moveTo(object);
      tell(object, 'down', pointer);
      tell(object, 'up', pointer);
    });
    this.on('pointerout', () => this.hover(undefined));
  }

  private objectUnder(pointer: Pointer): GameObject | undefined {
    const { input, cameras } = this.scene;
    return input.manager.hitTest(pointer, withChildren(this.content), cameras.main, []).at(-1);
  }

  private hover(object: GameObject | undefined, pointer?: Pointer): void {
    const { hovered } = this;
    if (object === hovered?.object) return;
    this.hovered = object && { object, pointer: pointer! };
    if (hovered) tell(hovered.object, 'out', hovered.pointer);
    if (object) tell(object, 'over', pointer!);
  }
}
