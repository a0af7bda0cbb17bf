import type { Point } from '../findings.ts';

/** A path has its corners within this many metres of where the player went. */
const TOLERANCE = 0.08;
/** A longer step in one tick is a jump to another place, and not a way that was walked. */
const LONGEST_STEP = 3;
/** Some hours of play. */
const MOST_CORNERS = 20_000;

/** Writes a way through the world as the `d` of an SVG path, with a corner only where it bends. */
export class Pen {
  private readonly parts: string[] = [];
  private corner?: Point;
  /** The first point that was far enough from the corner to give a direction. */
  private heading?: Point;
  private last?: Point;

  constructor(private readonly meter: number) {}

  get path(): string {
    this.lift();
    return this.parts.join('');
  }

  goTo(point: Point): void {
    const { last, meter } = this;
    if (last && distance(last, point) > LONGEST_STEP * meter) this.lift();
    this.lineTo(point);
  }

  /** Like `goTo`, for a pointer, which may move any distance in a tick. */
  lineTo(point: Point): void {
    if (!this.corner) this.write('M', point);
    else if (this.leavesLine(point)) this.write('l', this.last!);
    if (distance(this.corner!, point) > 2 * TOLERANCE * this.meter) this.heading ??= point;
    this.last = point;
  }

  /** A line of no length is drawn as a dot. */
  dot(point: Point): void {
    this.lineTo(point);
    this.lift();
  }

  /** Ends the line. */
  lift(): void {
    if (this.last) this.write('l', this.last);
    this.corner = this.last = undefined;
  }

  private leavesLine(point: Point): boolean {
    const { corner, heading, last, meter } = this;
    if (!corner || !heading) return false;
    const [dx, dy] = [heading.x - corner.x, heading.y - corner.y];
    const aside =
      Math.abs((point.x - corner.x) * dy - (point.y - corner.y) * dx) / distance(corner, heading);
    const turnsBack = distance(corner, point) < distance(corner, last!);
    return turnsBack || aside > TOLERANCE * meter;
  }

  private write(command: 'M' | 'l', point: Point): void {
    const from = command === 'l' ? this.corner! : { x: 0, y: 0 };
    const [x, y] = [
      Math.round(point.x) - Math.round(from.x),
      Math.round(point.y) - Math.round(from.y),
    ];
    if (this.parts.length < MOST_CORNERS) this.parts.push(`${command}${x} ${y}`);
    this.corner = point;
    this.heading = undefined;
  }
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
