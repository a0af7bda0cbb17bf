import Phaser from 'phaser';
import { Entity, theme, type LevelObject, type World } from 'tickstart';
import { METER } from '../config';

/** Runs to and fro along a polyline, or round a polygon. Anything else stays where it is. */
export class Saw extends Entity {
  /** Metres per second, and how much of its round trip it has made at the start, from 0 to 1. */
  static readonly defaults = { speed: 3, phase: 0 };

  private readonly path: Phaser.Curves.Path;
  private readonly tripMs: number;
  private readonly phase: number;

  constructor(scene: World, object: LevelObject<typeof Saw.defaults>) {
    const { points, shape } = object;
    const closed = shape === 'polygon';
    const [start = object, ...rest] = closed
      ? [...points, ...points.slice(0, 1)]
      : [...points, ...points.toReversed().slice(1)];
    const path = new Phaser.Curves.Path(start.x, start.y);
    for (const { x, y } of rest) path.lineTo(x, y);
    path.draw(scene.add.graphics().lineStyle(0.08 * METER, theme.color.danger, 0.25));

    super(scene, start, 'saw', 1.2);
    const { speed, phase } = { ...Saw.defaults, ...object.properties };
    this.path = path;
    this.tripMs = (1000 * (path.getLength() || 0)) / (speed * METER);
    this.phase = phase;
    this.setRound(0.75).setSensor().setDepth(1).moveTo(0);
  }

  update(): void {
    this.moveTo(this.scene.loop.ms);
    this.refreshBody(); // a sensor follows by itself, but not in tests/replays, which are from 0.1.0
    if (this.touches(this.scene.player)) this.scene.lose();
  }

  private moveTo(time: number): void {
    this.rotation = time / 100;
    if (!this.tripMs) return;
    this.copyPosition(this.path.getPoint(Phaser.Math.Wrap(time / this.tripMs + this.phase, 0, 1)));
  }
}
