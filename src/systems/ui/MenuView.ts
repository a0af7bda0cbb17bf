import type Phaser from 'phaser';
import { addText, paint } from './layout';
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

export const { width: WIDTH, height: ROW } = theme.row;
const RADIUS = theme.row.radius;
const EDGE = WIDTH / 2 - 40;
const SLIDER_WIDTH = WIDTH * 0.4;

/** 0 at a slider's left end, and 1 at its right. */
export function sliderPosition(x: number): number {
  return (x - EDGE) / SLIDER_WIDTH + 1;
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
  ) {
    this.shapes = scene.add.graphics();
    const centred = items.every((item) => !item.value && !item.slider);
    this.rows = items.slice(0, rowCount).map((_item, row) => {
      const y = top + (row + 0.5) * ROW;
      return {
        label: addText(scene, centred ? 0 : -EDGE, y, '').setOrigin(centred ? 0.5 : 0, 0.5),
        value: addText(scene, EDGE, y, '').setOrigin(1, 0.5),
      };
    });
  }

  draw(first: number, selected: number): void {
    const { color } = theme;
    const { shapes, items, rows, top } = this;
    const height = rows.length * ROW;
    shapes
      .clear()
      .fillStyle(color.panel)
      .fillRoundedRect(-WIDTH / 2 - 16, top - 16, WIDTH + 32, height + 32, RADIUS + 12);

    rows.forEach(({ label, value }, row) => {
      const item = items[first + row];
      const enabled = item.choose ?? item.slider;
      const lit = first + row === selected;
      if (lit) {
        shapes.fillStyle(enabled ? color.accent : color.line);
        shapes.fillRoundedRect(-WIDTH / 2, top + row * ROW, WIDTH, ROW, RADIUS);
      }
      const ink = !enabled ? color.muted : lit ? color.background : color.text;
      paint(value, ink).setText(item.value?.() ?? '');
      paint(label, ink).setText(item.label);
      label.setScale(Math.min(1, (2 * EDGE - value.width - 20) / label.width));
      if (item.slider) {
        const [left, filled] = [EDGE - SLIDER_WIDTH, item.slider.get() * SLIDER_WIDTH];
        shapes.fillStyle(ink, 0.25).fillRect(left, label.y - 6, SLIDER_WIDTH, 12);
        shapes
          .fillStyle(ink)
          .fillRect(left, label.y - 6, filled, 12)
          .fillCircle(left + filled, label.y, 20);
      }
    });

    if (items.length > rows.length) {
      const perItem = height / items.length;
      shapes.fillStyle(color.panel).fillRect(WIDTH / 2 + 32, top, 14, height);
      shapes
        .fillStyle(color.muted)
        .fillRect(WIDTH / 2 + 32, top + first * perItem, 14, rows.length * perItem);
    }
  }
}
