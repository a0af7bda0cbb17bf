// A stick at rest drifts this far from its centre.
const DEAD_ZONE = 0.2;

/** How hard each direction is pushed, from 0 at the dead zone's edge to 1 at the rim. */
export function stickLevels(
  x: number,
  y: number,
): Record<'Left' | 'Right' | 'Up' | 'Down', number> {
  const length = Math.hypot(x, y);
  const scale =
    length > DEAD_ZONE ? (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
  const level = (axis: number): number => Math.max(axis * scale, 0);
  return { Left: level(-x), Right: level(x), Up: level(-y), Down: level(y) };
}

// A pad may be first seen with its stick pushed. If that soon lies still in the middle, it rests there.
const [SOON_FRAMES, STILL_FRAMES, MIDDLE] = [600, 30, 0.1];
const OFF_THE_SCALE = 1.1;

/** One axis of a pad that the browser has no layout for. Pedals and throttles rest at an end. */
export class Axis {
  private frames = 0;
  private stillFrames = 0;

  constructor(public rest: number) {}

  /** A D-pad on one axis, which rests off the scale. */
  get isHat(): boolean {
    return this.rest > OFF_THE_SCALE;
  }

  /** From -1 to 1, as a share of the way from its rest to either end. */
  measure(value: number): number {
    const maySettle = this.frames++ < SOON_FRAMES && !this.isHat && Math.abs(value) < MIDDLE;
    this.stillFrames = maySettle ? this.stillFrames + 1 : 0;
    if (this.stillFrames > STILL_FRAMES) this.rest = 0;
    if (value > OFF_THE_SCALE) this.rest = value;
    const moved = value - this.rest;
    return moved / Math.max(1 - Math.sign(moved) * this.rest, 1);
  }
}

/** A hat goes clockwise in eight steps, from -1 for up. Returns its x and y. */
export function hatPosition(value: number): [number, number] {
  if (value > OFF_THE_SCALE || value === 0) return [0, 0];
  const angle = ((value + 1) * 3.5 * Math.PI) / 4;
  return [Math.round(Math.sin(angle)), -Math.round(Math.cos(angle))];
}
