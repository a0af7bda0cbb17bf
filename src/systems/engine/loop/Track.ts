import { ANGLE, FRESH, SCALE_X, SCALE_Y, X, Y, type PoseKind } from '../patches';
import type { Jumps } from './Jumps';

/** How many numbers a pose has. */
const POSE_SIZE = 6;
/** In a change of pose, the number at this offset is 1 if there is nothing to blend. */
const STILL = 5;

const TURN = 2 * Math.PI;
const blended = new Float64Array(POSE_SIZE);

/** The poses of all things of one kind, in flat arrays so that a frame allocates nothing. */
export class Track<Item extends object> {
  private readonly items: Item[] = [];
  private count = 0;
  /**
   * Holds each pose as it was before the tick. The first draw after the tick replaces that with how
   * much it has changed.
   */
  private change = new Float64Array(POSE_SIZE);
  private measured = false;
  private exact = new Float64Array(POSE_SIZE);
  private readonly moved: number[] = [];
  private movedCount = 0;

  constructor(private readonly kind: PoseKind<Item>) {}

  forget(): void {
    // Drop the items that the last tick did not have, so that they can be garbage collected.
    if (this.items.length > this.count) this.items.length = this.count;
    this.count = 0;
    this.measured = false;
  }

  remember(item: Item): void {
    const at = this.count * POSE_SIZE;
    if (at === this.change.length) {
      const larger = new Float64Array(at * 2);
      larger.set(this.change);
      this.change = larger;
      this.exact = new Float64Array(at * 2);
    }
    this.items[this.count++] = item;
    this.kind.read(item, this.change, at);
  }

  /** Only what the tick did is blended. A move between ticks, such as a drag, shows at once. */
  blend(alpha: number, snapped: Set<object>, jumps: Jumps): void {
    const { items, count, kind, change, exact, moved, measured } = this;
    const anySnapped = snapped.size > 0;
    const lag = 1 - alpha;
    this.measured = true;
    for (let i = 0, at = 0; i < count; i++, at += POSE_SIZE) {
      const item = items[i];
      if (!measured) {
        kind.read(item, exact, at);
        measure(change, exact, at);
        const x = change[at + X];
        const y = change[at + Y];
        const isLong = Math.abs(x) + Math.abs(y) > jumps.shortest;
        if (isLong && kind.mayJump && jumps.isJump(item, x, y)) change[at + STILL] = 1;
      }
      if (change[at + STILL] || (anySnapped && snapped.has(item))) continue;
      if (measured) kind.read(item, exact, at);
      for (let n = X; n <= ANGLE; n++) blended[n] = exact[at + n] - change[at + n] * lag;
      kind.write(item, blended, 0);
      moved[this.movedCount++] = i;
    }
  }

  restore(): void {
    const { items, kind, exact, moved } = this;
    for (let n = this.movedCount - 1; n >= 0; n--) {
      kind.write(items[moved[n]], exact, moved[n] * POSE_SIZE);
      kind.release?.(items[moved[n]]);
    }
    this.movedCount = 0;
  }
}

/** Replaces a pose in `before` with the change from it to the one in `after`. */
function measure(before: Float64Array, after: Float64Array, at: number): void {
  const x = (before[at + X] = after[at + X] - before[at + X]);
  const y = (before[at + Y] = after[at + Y] - before[at + Y]);
  const scaleX = (before[at + SCALE_X] = growth(before[at + SCALE_X], after[at + SCALE_X]));
  const scaleY = (before[at + SCALE_Y] = growth(before[at + SCALE_Y], after[at + SCALE_Y]));
  const angle = after[at + ANGLE] - before[at + ANGLE];
  before[at + ANGLE] = Math.abs(angle) > Math.PI ? angle - TURN * Math.round(angle / TURN) : angle;
  const reborn = after[at + FRESH] > before[at + FRESH];
  before[at + STILL] = reborn || !(x || y || scaleX || scaleY || angle) ? 1 : 0;
}

/** Negating a scale turns a sprite to face the other way. It should not be seen to fold. */
function growth(from: number, to: number): number {
  return to === -from ? 0 : to - from;
}
