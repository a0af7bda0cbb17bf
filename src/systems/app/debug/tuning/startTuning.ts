import type GUI from 'lil-gui';
import type Phaser from 'phaser';
import { Retakes } from './Retakes';
import { addSliders } from './sliders';
import { Tuner } from './Tuner';

/** Gives each tunable number a slider, which plays the last seconds again while the game is paused. */
export function startTuning(game: Phaser.Game, panel: GUI): void {
  const [tuner, retakes] = [new Tuner(), new Retakes(game)];
  tuner.listeners.add((number) => retakes.change(number));
  addSliders(panel, tuner, retakes);
}
