// A bare game in a real page, for tests/browser/ordinary.test.ts.
import '../../../tools/vite/early.ts';
import Phaser from 'phaser';
import { bareConfig, GAMES, log } from './games';
import { HABITS, Wired } from './habits';

window.log = log;
window.keptStorage = localStorage;
window.start = (name) => {
  const scale = { mode: Phaser.Scale.FIT, parent: document.body };
  window.game = new Phaser.Game({
    ...bareConfig({ ...GAMES, ...HABITS, Wired }[name]),
    type: Phaser.CANVAS,
    scale,
  });
};
