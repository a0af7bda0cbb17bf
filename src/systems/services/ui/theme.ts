import Phaser from 'phaser';
import type { EffectKey, ImageKey, MusicKey } from '../assets';
import { look } from './look';

/** All that a theme can set. `createGame` takes any part of it. */
export type Theme = typeof current;
/**
 * The `theme` option of `createGame`: any part of a theme. `size`, `color` and `row` may be given
 * in part too.
 */
export type ThemeChanges = {
  [Name in keyof Theme]?: Name extends 'size' | 'color' | 'row'
    ? Partial<Theme[Name]>
    : Theme[Name];
};

/** A picture whose corners keep their shape, while its edges and middle stretch to any size. */
export interface NineSlice {
  /** The key of an image in public/assets. */
  image: ImageKey;
  /** The width and height of a corner, in the image's pixels. */
  corner: number;
  /** How many of the layout's pixels each of the image's pixels covers. The default is 1. */
  scale?: number;
}

/** Sizes are for a layout 1080 high, whatever the canvas. pixelArt/theme.ts has a pixel-art game's defaults. */
const current = {
  /** A CSS font family. For a font in public/assets, give `font('its key')`. */
  font: 'Rubik, sans-serif',
  /** Its weight or style, as in CSS. */
  fontStyle: '600',
  /** The heights of the four kinds of text, in a layout that is 1080 high. */
  size: { title: 140, heading: 88, body: 48, small: 36 },
  /** The colours. Each is a number such as 0xff0000. */
  color: {
    /** What lies behind everything. It is also the colour of the text on a selected row. */
    background: 0x0e1226,
    /** The inside of panels and menus. */
    panel: 0x1a2142,
    /** Borders, and buttons that are not selected. */
    line: 0x39457f,
    /** Ordinary text. */
    text: 0xeef1ff,
    /** Hints, and rows that cannot be chosen. */
    muted: 0x98a2d4,
    /** The selected row or button. */
    accent: 0x00dd00,
    /** Notices, and results such as a best time. */
    gold: 0xffc94a,
    /** For your own use, where something is harmful or running out. */
    danger: 0xff4f6d,
    /** For your own use, as a second accent. */
    cool: 0x4fd8ff,
  },
  /** The size of a menu's rows, and the radius of their corners. */
  row: { width: 1000, height: 92, radius: 18 },
  /** The picture behind panels, menus, tooltips and text fields. With none, they are rounded boxes. */
  panel: undefined as NineSlice | undefined,
  /** The picture of buttons. The default is the panel's. */
  button: undefined as NineSlice | undefined,
  /**
   * The least width that the screens need. On a narrow canvas, the layout has this width and grows
   * taller.
   */
  layoutWidth: 1160,
  /** How long a screen takes to fade in, in milliseconds. */
  fadeMs: 220,
  /** The image on the intro and the menu. */
  logo: 'logo' as ImageKey,
  /** What plays under the menus. With none, they are silent. */
  music: undefined as MusicKey | undefined,
  /** What plays as the selection moves. */
  moveSound: undefined as EffectKey | undefined,
  /** What plays as a row is chosen. */
  chooseSound: undefined as EffectKey | undefined,
  /** What plays as the dialogue box types. */
  typeSound: undefined as EffectKey | undefined,
  /** How fast the dialogue box types. With Infinity, a line is there at once. */
  lettersPerSecond: 50,
  /**
   * Called with each Text that `addText` makes, after the theme's style has been applied. Change
   * the Text as you like.
   */
  restyle: undefined as ((text: Phaser.GameObjects.Text) => void) | undefined,
  /** Draws what lies behind every screen, except over a paused game. */
  addBackdrop(scene: Phaser.Scene, edges: Phaser.Geom.Rectangle): void {
    const rng = new Phaser.Math.RandomDataGenerator(['squares']);
    for (let i = 0; i < 14; i++) {
      const x = (i % 2 ? 1 : -1) * (edges.right - rng.between(20, 300));
      const y = edges.top + (i / 13) * edges.height;
      const size = rng.between(40, 150);
      scene.add.rectangle(x, y, size, size, current.color.panel, 0.7).setAngle(rng.angle());
    }
  },
};
const read = new Set<string | symbol>();

/** The look and sound of every screen: the game's theme, over the defaults. */
export const theme: Theme = new Proxy(current, {
  get: (_, name) => read.add(name) && Reflect.get(current, name),
});

export function useTheme(changes: ThemeChanges = {}): void {
  const early = Object.keys(changes).find((name) => read.has(name));
  if (early) {
    throw new Error(`theme.${early} is read before createGame sets it. Read it inside a function.`);
  }
  Phaser.Utils.Objects.Extend(true, current, look.themeWith(changes));
}
