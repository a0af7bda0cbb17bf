import type Phaser from 'phaser';
import { addText, fit, paint } from './layout';
import { look } from './look';
import type { MenuRows } from './MenuRows';
import { Plate } from './parts/Plate';
import { theme } from './theme';

/** One row of a `Menu`. */
export interface MenuItem {
  /** What the row says. Put it through `t` to have it translated. */
  label: string;
  /** Returns the text on the right of the row. It is called again after every change. */
  value?: () => string;
  /** Called when the player chooses the row. A row with neither this nor a slider is greyed out. */
  choose?: () => void;
  /**
   * Gives the row a slider. `get` returns its value, from 0 to 1, and `set` is called when the
   * player moves it.
   */
  slider?: { get: () => number; set: (value: number) => void };
  /** Makes this row taller than the theme's, so that a long label can wrap and need not shrink. */
  height?: number;
}

/** Where a `Menu` stands across the screen, in a layout's pixels. */
export interface MenuColumn {
  /** The middle of its rows. */
  x: number;
  /** The width of its rows. */
  width: number;
}

/** A label that does not fit shrinks by this much at a time, and is wrapped anew down to the least. */
const [SHRINK, LEAST_SCALE] = [0.9, 0.1];

/** How far a row's text reaches from its middle, and the width of a slider that ends there. */
const measures = (width: number): { edge: number; sliderWidth: number } => ({
  edge: width / 2 - 40,
  sliderWidth: width * 0.4,
});

/** How wide a label may be, in a row with no value or slider. */
export const labelWidth = (rowWidth: number): number => 2 * measures(rowWidth).edge - 20;

/** 0 at a slider's left end, and 1 at its right. */
export function sliderPosition(column: MenuColumn, x: number): number {
  const { edge, sliderWidth } = measures(column.width);
  return (x - column.x - edge) / sliderWidth + 1;
}

/** Whether a press at this `x` is on the scrollbar, which is thin, or close enough. */
export function isOnScrollbar(column: MenuColumn, x: number, leastTarget: number): boolean {
  const past = x - column.x - column.width / 2;
  return past > 0 && past < Math.max(80, leastTarget);
}

/** How a Menu looks. It has only as many rows as show at once, however long the list. */
export class MenuView {
  /** The selected row in words, for a screen reader. */
  spoken = '';

  private readonly plate: Plate;
  private readonly shapes: Phaser.GameObjects.Graphics;
  private readonly rows: Record<'label' | 'value', Phaser.GameObjects.Text>[];

  constructor(
    scene: Phaser.Scene,
    private readonly top: number,
    private readonly items: MenuItem[],
    private readonly places: MenuRows,
    readonly column: MenuColumn,
  ) {
    const { x, width } = column;
    const { radius } = theme.row;
    this.plate = new Plate(scene, theme.panel, radius + 12).setPosition(x, top + places.height / 2);
    const fill = {
      color: theme.color.panel,
      border: look.framesMenus ? theme.color.line : undefined,
    };
    if (items.length > 0) this.plate.draw(width + 32, places.height + 32, fill);
    scene.add.existing(this.plate);
    this.shapes = scene.add.graphics().setX(x);
    const { edge } = measures(width);
    const centred = items.every((item) => !item.value && !item.slider);
    this.rows = Array.from({ length: places.most }, () => ({
      label: addText(scene, centred ? x : x - edge, top, '').setOrigin(centred ? 0.5 : 0, 0.5),
      value: addText(scene, x + edge, top, '').setOrigin(1, 0.5),
    }));
  }

  destroy(): void {
    for (const part of [this.plate, this.shapes, ...this.rows.flatMap(Object.values)])
      part.destroy();
  }

  /** No row is `selected` while the focus is elsewhere. */
  draw(first: number, selected?: number): void {
    const { color } = theme;
    const { radius } = theme.row;
    const { width } = this.column;
    const { edge, sliderWidth } = measures(width);
    const { shapes, items, rows, top, places } = this;
    const { height } = places;
    const shown = places.from(first);
    shapes.clear();

    rows.forEach(({ label, value }, row) => {
      const place = shown[row];
      for (const text of [label, value]) text.setVisible(Boolean(place));
      if (!place) return;
      for (const text of [label, value]) text.setY(top + place.top + place.height / 2);
      const item = items[first + row];
      const enabled = item.choose ?? item.slider;
      const lit = first + row === selected;
      if (lit) {
        shapes.fillStyle(enabled ? color.accent : color.line);
        look.fillBox(shapes, -width / 2, top + place.top, width, place.height, radius);
      }
      const ink = !enabled ? color.muted : lit ? color.background : color.text;
      paint(value, ink).setText(item.value?.() ?? '');
      paint(label, ink).setText(item.label);
      const share = item.slider && `${Math.round(100 * item.slider.get())}%`;
      if (lit) this.spoken = [label.text, value.text, share].filter(Boolean).join(', ');
      wrapToFit(
        label,
        labelWidth(width) - (item.slider ? sliderWidth + 20 : value.width),
        place.height,
      );
      if (item.slider) {
        const [left, filled] = [edge - sliderWidth, item.slider.get() * sliderWidth];
        look.fillBox(shapes.fillStyle(ink, 0.25), left, label.y - 6, sliderWidth, 12);
        look.fillBox(shapes.fillStyle(ink), left, label.y - 6, filled, 12);
        look.fillBox(shapes, left + filled - 20, label.y - 20, 40, 40, 20);
      }
    });

    if (items.length > shown.length) {
      const perItem = height / items.length;
      const x = width / 2 + 32;
      look.fillBox(shapes.fillStyle(color.panel), x, top, 14, height);
      shapes.fillStyle(color.muted);
      look.fillBox(shapes, x, top + first * perItem, 14, shown.length * perItem);
    }
  }
}

/** Makes a label as large as its row allows, on however many lines that takes. */
function wrapToFit(label: Phaser.GameObjects.Text, width: number, height: number): void {
  const fitsAt = (scale: number): boolean => {
    label.setScale(look.scaleFor(label, scale)).setWordWrapWidth(width / label.scale);
    // Pixel letters leave their top row empty.
    return label.displayWidth <= width && label.displayHeight <= height + look.gridOf(label.scene);
  };
  if (fitsAt(1)) return;
  const onOneLine = Math.max(fit(label, width).scale, LEAST_SCALE);
  for (let scale = SHRINK; scale > onOneLine; scale *= SHRINK) if (fitsAt(scale)) return;
  fit(label, width);
}
