import type Phaser from 'phaser';
import { addText, fit, paint } from './layout';
import { theme } from './theme';

export interface MenuItem {
  label: string;
  /** Shown on the right, and read again after every change. */
  value?: () => string;
  /** An item with neither this nor a slider is greyed out. */
  choose?: () => void;
  /** From 0 to 1. */
  slider?: { get: () => number; set: (value: number) => void };
}

/** How far a row's text reaches from its middle, and the width of a slider that ends there. */
const measures = (): { edge: number; sliderWidth: number } => ({
  edge: theme.row.width / 2 - 40,
  sliderWidth: theme.row.width * 0.4,
});

/** 0 at a slider's left end, and 1 at its right. */
export function sliderPosition(x: number): number {
  const { edge, sliderWidth } = measures();
  return (x - edge) / sliderWidth + 1;
}

/** Whether a press at this `x` is on the scrollbar, which is thin, or close enough. */
export function isOnScrollbar(x: number, leastTarget: number): boolean {
  const past = x - theme.row.width / 2;
  return past > 0 && past < Math.max(80, leastTarget);
}

/** How a Menu looks. It has only as many rows as show at once, however long the list. */
export class MenuView {
  private readonly shapes: Phaser.GameObjects.Graphics;
  private readonly rows: Record<'label' | 'value', Phaser.GameObjects.Text>[];

  constructor(
    scene: Phaser.Scene,
    private readonly top: number,
    private readonly items: MenuItem[],
    rowCount: number,
    private readonly rowHeight: number,
  ) {
    this.shapes = scene.add.graphics();
    const { edge } = measures();
    const centred = items.every((item) => !item.value && !item.slider);
    this.rows = items.slice(0, rowCount).map((_item, row) => {
      const y = top + (row + 0.5) * rowHeight;
      return {
        label: addText(scene, centred ? 0 : -edge, y, '').setOrigin(centred ? 0.5 : 0, 0.5),
        value: addText(scene, edge, y, '').setOrigin(1, 0.5),
      };
    });
  }

  destroy(): void {
    for (const part of [this.shapes, ...this.rows.flatMap(Object.values)]) part.destroy();
  }

  draw(first: number, selected: number): void {
    const { color } = theme;
    const { width, radius } = theme.row;
    const { edge, sliderWidth } = measures();
    const { shapes, items, rows, top, rowHeight } = this;
    const height = rows.length * rowHeight;
    shapes
      .clear()
      .fillStyle(color.panel)
      .fillRoundedRect(-width / 2 - 16, top - 16, width + 32, height + 32, radius + 12);

    rows.forEach(({ label, value }, row) => {
      const item = items[first + row];
      const enabled = item.choose ?? item.slider;
      const lit = first + row === selected;
      if (lit) {
        shapes.fillStyle(enabled ? color.accent : color.line);
        shapes.fillRoundedRect(-width / 2, top + row * rowHeight, width, rowHeight, radius);
      }
      const ink = !enabled ? color.muted : lit ? color.background : color.text;
      paint(value, ink).setText(item.value?.() ?? '');
      paint(label, ink).setText(item.label);
      // A row that has grown for a finger has room for two lines, which beats smaller letters.
      const room = 2 * edge - (item.slider ? sliderWidth + 20 : value.width) - 20;
      label.setScale(1).setWordWrapWidth(room);
      if (label.height > rowHeight || label.width > room) fit(label, room);
      if (item.slider) {
        const [left, filled] = [edge - sliderWidth, item.slider.get() * sliderWidth];
        shapes.fillStyle(ink, 0.25).fillRect(left, label.y - 6, sliderWidth, 12);
        shapes
          .fillStyle(ink)
          .fillRect(left, label.y - 6, filled, 12)
          .fillCircle(left + filled, label.y, 20);
      }
    });

    if (items.length > rows.length) {
      const perItem = height / items.length;
      shapes.fillStyle(color.panel).fillRect(width / 2 + 32, top, 14, height);
      shapes
        .fillStyle(color.muted)
        .fillRect(width / 2 + 32, top + first * perItem, 14, rows.length * perItem);
    }
  }
}
