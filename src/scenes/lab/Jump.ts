import type Phaser from 'phaser';
import { theme } from 'tickstart';

const [RUN, LEAP, GRAVITY] = [5, 12, 24]; // metres and seconds
const PIXELS_A_METRE = 80;

/** One jump, moved the way most games move things. It is the same code under all three loops. */
export class Jump {
  x = 0;
  y = 0;
  height = 0;
  landed = false;
  /** All the time it has been told of, in the air or not. */
  simulatedMs = 0;
  private rise = LEAP;

  step(deltaMs: number): void {
    this.simulatedMs += deltaMs;
    if (this.landed) return;
    const seconds = deltaMs / 1000;
    this.rise -= GRAVITY * seconds;
    this.x += RUN * seconds;
    this.y = Math.max(this.y + this.rise * seconds, 0);
    this.height = Math.max(this.height, this.y);
    this.landed = this.y === 0;
  }
}

/** The jump as its designer saw it, at 60 frames a second. */
export const INTENDED = new Jump();
while (!INTENDED.landed) INTENDED.step(1000 / 60);

/** A jump drawn as a square, with a dot for each step and a line at the intended height. */
export class Jumper extends Jump {
  private readonly dots: Phaser.GameObjects.Graphics;
  private readonly square: Phaser.GameObjects.Rectangle;

  constructor(scene: Phaser.Scene, middle: number, ground: number) {
    super();
    const { line, cool, accent } = theme.color;
    const width = INTENDED.x * PIXELS_A_METRE;
    this.dots = scene.add.graphics().lineStyle(3, line).fillStyle(cool);
    for (const y of [0, -INTENDED.height * PIXELS_A_METRE]) {
      this.dots.lineBetween(-40, y, width + 40, y);
    }
    this.square = scene.add.rectangle(0, 0, 32, 32, accent);
    scene.add.container(middle - width / 2, ground, [this.dots, this.square]);
  }

  step(deltaMs: number): void {
    super.step(deltaMs);
    this.square.setPosition(this.x * PIXELS_A_METRE, -this.y * PIXELS_A_METRE);
    if (!this.landed) this.dots.fillRect(this.square.x - 3, this.square.y - 3, 6, 6);
  }
}
