import type Phaser from 'phaser';
import { FixedStepScene, t, theme } from 'tickstart';
import type { Bench, Experiment } from './Bench';

const RATE = 10;

/** A square that moves and turns. Nothing in here knows how it is drawn, or how fast time runs. */
export class SquareScene extends FixedStepScene {
  square!: Phaser.GameObjects.Rectangle;
  private readonly y: number;
  private readonly readout: Phaser.GameObjects.Text;

  constructor(y: number, readout: Phaser.GameObjects.Text) {
    super({ fixedStep: { rate: RATE } });
    this.y = y;
    this.readout = readout;
  }

  create(): void {
    this.square = this.add.rectangle(0, this.y, 110, 110, theme.color.accent);
  }

  update(_time: number, delta: number): void {
    const time = this.loop.ms;
    this.square.setX(760 * Math.sin(time / 1000)).setAngle(time * 0.12);
    this.readout.setText(
      t('Tick {{tick}}, delta {{ms}} ms', { tick: this.loop.tick, ms: delta.toFixed(0) }),
    );
  }
}

function addSquares(bench: Bench): SquareScene[] {
  return [false, true].map((interpolate) => {
    const y = interpolate ? 147 : -117;
    bench.card(0, y, 1780, 246);
    bench.label(-860, y - 88, t(interpolate ? 'Interpolated' : 'Drawn as it is')).setOrigin(0, 0.5);
    const readout = bench.label(860, y - 88, '', theme.color.muted).setOrigin(1, 0.5);
    const scene = bench.run(new SquareScene(y + 28, readout));
    scene.loop.interpolate = interpolate;
    return scene;
  });
}

export const interpolation: Experiment = {
  about: () => [
    t('Interpolation'),
    t(
      'Both squares move and turn only on a tick, but the lower one is drawn between its last two poses.',
    ),
  ],

  build(bench) {
    const scenes = addSquares(bench);
    bench.knobs.slider(t('Ticks a second'), { value: RATE, min: 2, max: 60, step: 2 }, (rate) => {
      for (const { loop } of scenes) loop.options.rate = rate;
      bench.restart();
    });
  },
};

export const slomo: Experiment = {
  about: () => [
    t('Slomo'),
    t(
      'Slomo changes how often a tick runs and never its delta, so the outcome is the same and the interpolated square stays smooth.',
    ),
  ],

  build(bench) {
    const scenes = addSquares(bench);
    bench.knobs.slider(t('Times slower'), { value: 1, min: 0.5, max: 8, step: 0.5 }, (value) => {
      for (const { loop } of scenes) loop.slomo = value;
    });
  },
};
