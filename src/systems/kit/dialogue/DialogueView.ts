import type Phaser from 'phaser';
import {
  addText,
  labelWidth,
  layoutOf,
  look,
  theme,
  type MenuColumn,
  type Shape,
} from '../../services/ui';
import { isRightToLeft, words } from '../../services/words';
import type { Line } from './conversation';

const [WIDEST, MARGIN, PADDING] = [1560, 36, 36];
/** The box holds this many lines of text, each this many times the size of its letters. */
const [ROWS, LEADING] = [3, 1.3];
/** The space above and below a choice that wraps, together. */
const AROUND_CHOICE = 32;
/** Choices stand beside the speakers if their rows can be this wide there. */
const NARROWEST_CHOICE = 440;
/** A menu's panel reaches this far beyond its rows, and its scrollbar this far to the right. */
const [MENU_BORDER, SCROLLBAR] = [16, 48];

/** How the dialogue box looks. Its size never follows from its text: a long line has several pages. */
export class DialogueView {
  /** How many pages the line is shown on. */
  pages = 1;
  /** The part of the screen that choices keep clear of. */
  speakers?: Phaser.Geom.Rectangle;
  private rows: string[] = [];
  private readonly box: Record<'left' | 'top' | 'width' | 'height', number>;
  private readonly shapes: Phaser.GameObjects.Graphics;
  private readonly portrait: Phaser.GameObjects.Sprite;
  private readonly speaker: Phaser.GameObjects.Text;
  private readonly text: Phaser.GameObjects.Text;
  private readonly more: Shape;
  private readonly plateHeight: number;

  /** Adds an empty box to the scene, at the top of the screen or at its foot. */
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly isOnTop: boolean,
  ) {
    const { edges, leastText } = layoutOf(scene);
    const width = Math.min(WIDEST, edges.width - 2 * MARGIN);
    const rowHeight = LEADING * Math.max(theme.size.body, leastText);
    const height = ROWS * rowHeight + 2 * PADDING;
    this.plateHeight = 1.6 * Math.max(theme.size.small, leastText);
    const top = isOnTop
      ? edges.top + MARGIN + this.plateHeight / 2
      : edges.bottom - MARGIN - height;
    this.box = { left: -width / 2, top, width, height };

    this.shapes = scene.add.graphics();
    this.portrait = scene.add.sprite(0, top + height / 2, '__DEFAULT');
    this.speaker = addText(scene, 0, top, '', 'small', theme.color.background);
    this.text = addText(scene, 0, top + PADDING + 6, '');
    // Phaser sets lines solid, and crops the tails of the last one's letters.
    this.text.setLineSpacing(Math.max(rowHeight - this.text.height, 0)).setPadding({ bottom: 6 });
    this.more = look.addArrow(scene, theme.color.accent);
  }

  /** Sets out a line, with none of it typed, and counts its pages. */
  show({ text, speaker = '', portrait }: Line): void {
    const { left, top, width, height } = this.box;
    const { color, row } = theme;
    const side = isRightToLeft(words.code) ? -1 : 1;
    const start = left + PADDING + (portrait ? height - PADDING : 0);
    this.showPortrait(portrait, side * (left + height / 2), height - PADDING * 1.5);

    const radius = row.radius + 12;
    look.fillBox(this.shapes.clear().fillStyle(color.panel), left, top, width, height, radius);
    look.strokeBox(this.shapes, 6, color.muted, left, top, width, height, radius);
    this.speaker.setText(speaker).setX(side * (start + this.speaker.width / 2 + 24));
    if (speaker) {
      const [across, down] = [this.speaker.width + 48, this.plateHeight];
      const [x, y] = [this.speaker.x - across / 2, top - down / 2];
      look.fillBox(this.shapes.fillStyle(color.accent), x, y, across, down, row.radius);
    }
    this.more.setPosition(side * (-left - PADDING - 8), top + height - PADDING);

    const body = this.text.setOrigin(side < 0 ? 1 : 0, 0).setX(side * start);
    body.setAlign(side < 0 ? 'right' : 'left').setText(text);
    this.rows = body.setWordWrapWidth(-left - start - 2 * PADDING).getWrappedText();
    const rowsThatFit = Math.floor((height - PADDING * 1.5) / (body.height / this.rows.length));
    this.pages = Math.ceil(this.rows.length / Math.max(rowsThatFit, 1));
    body.setText('').setWordWrapWidth(null);
  }

  /** Shows a share of a page and, with all of it, whether a press goes on. */
  type(page: number, share: number, goesOn: boolean): void {
    const { rows, pages } = this;
    const [from, to] = [page, page + 1].map((at) => Math.ceil((at * rows.length) / pages));
    const letters = [...rows.slice(from, to).join('\n')];
    this.text.setText(letters.slice(0, Math.ceil(share * letters.length)).join(''));
    this.more.setVisible(goesOn && share >= 1);
  }

  /** Where the choices stand across the screen: beside the speakers if there is room, or else in the middle. */
  get column(): MenuColumn {
    return this.columnAside() ?? { x: 0, width: theme.row.width };
  }

  /** The height that a choice's row needs, or 0 if one line holds it. Ask before `type`. */
  heightOf(choice: string): number {
    const body = this.text.setWordWrapWidth(labelWidth(this.column.width)).setText(choice);
    const height = body.getWrappedText().length > 1 ? Math.ceil(body.height) + AROUND_CHOICE : 0;
    body.setText('').setWordWrapWidth(null);
    return height;
  }

  /** Where a menu of choices of these heights fits, beside the box. */
  roomFor(heights: number[]): { top: number; mostRows: number } {
    const rowHeight = Math.max(theme.row.height, layoutOf(this.scene).leastTarget);
    const wanted = heights.reduce((total, it) => total + Math.max(it, rowHeight), 0);
    const [from, to] = this.spanFor(wanted, rowHeight);
    const mostRows = Math.max(Math.floor((to - from) / rowHeight), 1);
    return { top: this.isOnTop ? from : to - Math.min(wanted, mostRows * rowHeight), mostRows };
  }

  private columnAside(): MenuColumn | undefined {
    if (!this.speakers) return;
    const { edges } = layoutOf(this.scene);
    const [left, right] = [
      edges.left + MARGIN + MENU_BORDER,
      edges.right - SCROLLBAR - MENU_BORDER,
    ];
    const roomOnLeft = Math.min(this.speakers.left - MENU_BORDER, right) - left;
    const roomOnRight = right - Math.max(this.speakers.right + MENU_BORDER, left);
    // The right is preferred, since the box has its portrait and the speaker's name on the left.
    const isOnRight = roomOnRight >= Math.min(roomOnLeft - SCROLLBAR, theme.row.width);
    const width = Math.floor(Math.min(isOnRight ? roomOnRight : roomOnLeft, theme.row.width));
    if (width < NARROWEST_CHOICE) return;
    return { x: isOnRight ? right - width / 2 : left + width / 2, width };
  }

  /** From where to where the choices may reach, down the screen. */
  private spanFor(wanted: number, rowHeight: number): [from: number, to: number] {
    const { speakers, isOnTop } = this;
    const { edges } = layoutOf(this.scene);
    const { top, height } = this.box;
    const [from, to] = isOnTop
      ? [top + height + MARGIN, edges.bottom - MARGIN]
      : [edges.top + MARGIN, top - this.plateHeight / 2 - MARGIN];
    if (!speakers || this.columnAside()) return [from, to];

    // A narrow screen has room only above or below the speakers.
    const above: [number, number] = [from, Math.min(speakers.top - MENU_BORDER, to)];
    const below: [number, number] = [Math.max(speakers.bottom + MENU_BORDER, from), to];
    const spans = isOnTop ? [above, below] : [below, above];
    const holding = (height: number): [number, number] | undefined =>
      spans.find(([start, end]) => end - start >= height);
    return (
      holding(Math.ceil(wanted / rowHeight) * rowHeight) ?? holding(2 * rowHeight) ?? [from, to]
    );
  }

  private showPortrait(key: string | undefined, x: number, size: number): void {
    const portrait = this.portrait.setVisible(Boolean(key)).setX(x);
    if (!key) return;
    if (this.scene.anims.exists(key)) portrait.play(key, true);
    else portrait.stop().setTexture(key);
    const scale = size / Math.max(portrait.width, portrait.height);
    portrait.setOrigin(0.5).setScale(look.scaleFor(portrait, scale));
  }
}
