/** A pose is six numbers in a row. `FRESH` rises when an object comes back to life. */
export const X = 0;
export const Y = 1;
export const SCALE_X = 2;
export const SCALE_Y = 3;
export const ANGLE = 4;
export const FRESH = 5;
const POSE_SIZE = 6;

/** How one kind of thing keeps its pose. `at` is where the pose starts in `poses`. */
export interface Kind<Item> {
  read(item: Item, poses: Float64Array, at: number): void;
  write(item: Item, poses: Float64Array, at: number): void;
}

const TURN = 2 * Math.PI;
const blended = new Float64Array(POSE_SIZE);

/** The poses of all things of one kind, in flat arrays so that a frame allocates nothing. */
export class Track<Item extends object> {
  private readonly items: Item[] = [];
  private count = 0;
  private before = new Float64Array(POSE_SIZE);
  private exact = new Float64Array(POSE_SIZE);
  private readonly moved: number[] = [];
  private movedCount = 0;

  constructor(private readonly kind: Kind<Item>) {}

  forget(): void {
    this.items.length = this.count; // lets go of what the last tick no longer had
    this.count = 0;
  }

  remember(item: Item): void {
    const at = this.count * POSE_SIZE;
    if (at === this.before.length) {
      const larger = new Float64Array(at * 2);
      larger.set(this.before);
      this.before = larger;
      this.exact = new Float64Array(at * 2);
    }
    this.items[this.count++] = item;
    this.kind.read(item, this.before, at);
  }

  blend(alpha: number, snapped: Set<object>): void {
    const { items, count, kind, before, exact, moved } = this;
    const anySnapped = snapped.size > 0;
    for (let i = 0, at = 0; i < count; i++, at += POSE_SIZE) {
      const item = items[i];
      kind.read(item, exact, at);
      if (exact[at + FRESH] > before[at + FRESH] || (anySnapped && snapped.has(item))) continue;

      const x = exact[at + X] - before[at + X];
      const y = exact[at + Y] - before[at + Y];
      const scaleX = growth(before[at + SCALE_X], exact[at + SCALE_X]);
      const scaleY = growth(before[at + SCALE_Y], exact[at + SCALE_Y]);
      let angle = exact[at + ANGLE] - before[at + ANGLE];
      if (x === 0 && y === 0 && scaleX === 0 && scaleY === 0 && angle === 0) continue;
      if (Math.abs(angle) > Math.PI) angle -= TURN * Math.round(angle / TURN);

      const lag = 1 - alpha;
      blended[X] = exact[at + X] - x * lag;
      blended[Y] = exact[at + Y] - y * lag;
      blended[SCALE_X] = exact[at + SCALE_X] - scaleX * lag;
      blended[SCALE_Y] = exact[at + SCALE_Y] - scaleY * lag;
      blended[ANGLE] = exact[at + ANGLE] - angle * lag;
      kind.write(item, blended, 0);
      moved[this.movedCount++] = i;
    }
  }

  restore(): void {
    const { items, kind, exact, moved } = this;
    for (let n = this.movedCount - 1; n >= 0; n--) {
      kind.write(items[moved[n]], exact, moved[n] * POSE_SIZE);
    }
    this.movedCount = 0;
  }
}

/** Negating a scale turns a sprite to face the other way. It should not be seen to fold. */
function growth(from: number, to: number): number {
  return to === -from ? 0 : to - from;
}
