import Phaser from 'phaser';
import type { Handover } from '.';
import { theme } from '../ui/theme';

type GameScene = Phaser.Scene & { outcome?: string; level?: { hash?: string } };

/** A version 1 replay does not say how it ended. Those that its game keeps as tests end so. */
export const VERSION_1_OUTCOME = 'won';

/** A game from the first release hands over nothing, so its names and ways are the defaults. */
export const FIRST_RELEASE: Handover<string, GameScene> = {
  scenes: { play: 'Game', menu: 'Menu', pause: 'Pause', overlay: 'Overlay' },
  levelField: 'level',
  levelHashOf: (scene) => scene.level?.hash,
  outcomeOf: (scene) => scene.outcome,
  stores: { main: 'save', spare: ['ghost:'] },
  isBetter: (stored, { levelHash, ms }) =>
    stored.levelHash === levelHash && Number(stored.ms) < Number(ms),
  hasProgressRows: false,
  stick: { Left: 'left', Right: 'right', Up: 'up', Down: 'down' },
  language: 'en',
  theme,
  addBackdrop(scene, { height }) {
    const rng = new Phaser.Math.RandomDataGenerator(['squares']);
    for (let i = 0; i < 14; i++) {
      const [x, y] = [(i % 2 ? 1 : -1) * rng.between(660, 940), (i / 13 - 0.5) * height];
      const size = rng.between(40, 150);
      scene.add.rectangle(x, y, size, size, theme.color.panel, 0.7).setAngle(rng.angle());
    }
  },
  tileShapes: false,
};
