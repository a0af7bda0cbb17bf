import type Phaser from 'phaser';
import { FixedStepScene, t, theme } from 'tickstart';
import type { Bench, Experiment } from './Bench';

const [START, FINISH] = [-820, 820];
const SPEED = 25; // pixels a second

/** A square that rolls slowly along, so that where it is shows how much game time has passed. */
class RollerScene extends FixedStepScene {
  square!: Phaser.GameObjects.Rectangle;
  missed!: Phaser.GameObjects.Rectangle;
  private readonly y: number;

  constructor(y: number) {
    super();
    this.y = y;
  }

  create(): void {
    this.missed = this.add.rectangle(START, this.y, 1, 110, theme.color.danger, 0.6);
    this.missed.setOrigin(0, 0.5).setScale(0, 1);
    this.square = this.add.rectangle(START, this.y, 44, 44, theme.color.accent);
  }

  update(_time: number, delta: number): void {
    this.square.x = Math.min(this.square.x + (SPEED * delta) / 1000, FINISH);
    this.square.angle += delta * 0.09;
  }
}

export const hiddenTab: Experiment = {
  about: () => [
    t('A hidden tab'),
    t(
      'A hidden tab gets no frames, so without a limit the game plays all the missed time at once when you come back.',
    ),
  ],

  build(bench) {
    const seconds = { value: 30, min: 5, max: 60, step: 5 };
    const lanes = [
      addLane(bench, -117, t('With the one-second limit'), 1000),
      addLane(bench, 147, t('With no limit'), Infinity),
    ];
    bench.knobs.slider(t('Seconds hidden'), seconds);
    bench.knobs.button(t('Hide the tab'), () =>
      lanes.forEach((hide) => hide(seconds.value * 1000)),
    );
  },
};

/** Returns a function that sends the square back to the start and makes its next frame late. */
function addLane(bench: Bench, y: number, name: string, limitMs: number): (ms: number) => void {
  bench.card(0, y, 1780, 246);
  bench.label(-860, y - 88, name).setOrigin(0, 0.5);
  const readout = bench.label(860, y - 88, '', theme.color.danger).setOrigin(1, 0.5);
  const scene = bench.run(new RollerScene(y + 28));
  const { loop, sys } = scene;
  loop.maxFrameMs = limitMs;

  const step = sys.step;
  let [gapMs, aheadMs] = [0, 0];
  sys.step = (time, delta) => {
    const before = { tick: loop.tick, droppedMs: loop.droppedMs };
    step(time + (aheadMs += gapMs), delta);
    if (gapMs === 0) return;
    gapMs = 0;

    const ticks = loop.tick - before.tick;
    // On a slow machine the loop's other guard steps in, and drops what it has no time for.
    const dropped =
      loop.droppedMs > before.droppedMs ? ` ${t('(this machine had no time for more)')}` : '';
    readout.setText(
      t('{{count}} tick in one frame: {{seconds}} s|{{count}} ticks in one frame: {{seconds}} s', {
        count: ticks,
        seconds: (ticks / loop.rate).toFixed(1),
      }) + dropped,
    );
    scene.missed.scaleX = scene.square.x - START;
    loop.snap(scene.missed);
  };
  return (ms) => {
    scene.square.x = START;
    gapMs = ms;
  };
}
