import type Phaser from 'phaser';

/** What Tickstart's screens ask of src/theme.ts. It may hold more. */
export interface Theme {
  font: string;
  fontStyle: string;
  size: Record<'title' | 'heading' | 'body' | 'small', number>;
  color: Record<'background' | 'panel' | 'line' | 'text' | 'muted' | 'accent' | 'gold', number>;
  row: { width: number; height: number; radius: number };
  /** The least width that the screens need. With it they fit a canvas of any shape, and grow for fingers. */
  layoutWidth?: number;
  /** Has the last word on each Text that `addText` makes. */
  restyle?: (text: Phaser.GameObjects.Text) => void;
  fadeMs: number;
  music: string;
  moveSound: string;
  chooseSound: string;
}
