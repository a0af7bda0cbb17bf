import Phaser from 'phaser';
import type { EffectKey, ImageKey, MusicKey } from '../assets';

export type Theme = typeof current;
export type ThemeChanges = {
  [Name in keyof Theme]?: Name extends 'size' | 'color' | 'row'
    ? Partial<Theme[Name]>
    : Theme[Name];
};

/** Sizes are for a layout 1080 high, whatever the canvas. */
const current = {
  font: 'Rubik, sans-serif',
  fontStyle: '600',
  size: { title: 140, heading: 88, body: 48, small: 36 },
  color: {
    background: 0x0e1226,
    panel: 0x1a2142,
    line: 0x39457f,
    text: 0xeef1ff,
    muted: 0x98a2d4,
    accent: 0x00dd00,
    gold: 0xffc94a,
    danger: 0xff4f6d,
    cool: 0x4fd8ff,
  },
  row: { width: 1000, height: 92, radius: 18 },
  /** The least width that the screens need. A narrow canvas shows this much, and more height. */
  layoutWidth: 1160,
  fadeMs: 220,
  logo: 'logo' as ImageKey,
  /** Without these, the menus are silent. */
  music: undefined as MusicKey | undefined,
  moveSound: undefined as EffectKey | undefined,
  chooseSound: undefined as EffectKey | undefined,
  /** The dialogue box's, as it types. With Infinity, a line is there at once. */
  typeSound: undefined as EffectKey | undefined,
  lettersPerSecond: 50,
  /** Has the last word on each Text that `addText` makes. */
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
export const theme = new Proxy(current, {
  get: (_, name) => read.add(name) && Reflect.get(current, name),
});

export function useTheme(changes: ThemeChanges = {}): void {
  const early = Object.keys(changes).find((name) => read.has(name));
  if (early) {
    throw new Error(`theme.${early} is read before createGame sets it. Read it inside a function.`);
  }
  Phaser.Utils.Objects.Extend(true, current, changes);
}
