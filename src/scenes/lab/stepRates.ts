import Phaser from 'phaser';
import { FixedStepScene, t, theme } from 'tickstart';
import type { Experiment } from './Bench';

const ROOM = new Phaser.Geom.Rectangle(-870, -160, 1740, 410);
const FLIGHT_MS = 6000;
const REST_MS = 1500;

/** An Arcade ball, thrown the same way every time. */
export class BallScene extends FixedStepScene {
  ball!: Phaser.Physics.Arcade.Body;
  private trail!: Phaser.GameObjects.Graphics;
  private readonly from = new Phaser.Math.Vector2();
  private readonly color: number;

  constructor(rate: number, color: number) {
    super({ fixedStep: { rate } });
    this.color = color;
  }

  create(): void {
    const circle = this.add.circle(ROOM.left + 20, ROOM.top + 20, 16, this.color);
    this.ball = this.physics.add.existing(circle).body as Phaser.Physics.Arcade.Body;
    this.ball.setBoundsRectangle(ROOM).setCollideWorldBounds(true);
    this.ball.setVelocityX(280).setGravityY(1800).setBounce(0.92, 0.92);
    this.trail = this.add.graphics().lineStyle(4, this.color, 0.8);
    this.from.copy(circle);
  }

  update(): void {
    if (this.physics.world.isPaused) return;
    const { center } = this.ball;
    // Thousands of tiny lines would be slow to draw.
    if (center.distance(this.from) > 10 || this.ball.blocked.down) {
      this.trail.lineBetween(this.from.x, this.from.y, center.x, center.y);
      this.from.copy(center);
    }
    if (this.loop.ms >= FLIGHT_MS) this.physics.pause();
  }
}

const describeLow = (rate: number): string => t('Low: {{rate}} ticks a second', { rate });

export const stepRates: Experiment = {
  about: () => [
    t('Step rates'),
    t(
      'The same throw takes another path at each tick rate, so a game picks one rate and keeps it on every machine.',
    ),
  ],

  build(bench) {
    const { danger, accent, cool } = theme.color;
    const rate = { value: 15, min: 5, max: 60, step: 5 };
    bench.card(0, 15, 1780, 510);
    const lowLabel = bench.label(-600, -200, describeLow(rate.value), danger);
    bench.label(0, -200, t('Normal: 60'), accent);
    bench.label(600, -200, t('Very high: 1000'), cool);

    bench.run(new BallScene(1000, cool));
    const normal = bench.run(new BallScene(60, accent));
    const low = bench.run(new BallScene(rate.value, danger));

    bench.knobs.slider(t('Low tick rate'), rate, (value) => {
      lowLabel.setText(describeLow(value));
      low.loop.options.rate = value;
      bench.restart();
    });
    bench.onFrame = () => {
      if (normal.loop.ms > FLIGHT_MS + REST_MS) bench.restart();
    };
  },
};
