/** An object or camera has `_alpha`, which Phaser's setter would also hide it by. A particle or a camera's effect has `alpha`. */
export interface Faded {
  _alpha?: number;
  _alphaTL?: number;
  tintTopLeft?: number;
  alpha?: number;
  tint?: number;
}

const ALPHAS = ['_alpha', '_alphaTL', '_alphaTR', '_alphaBL', '_alphaBR'];
const TINTS = ['tintTopLeft', 'tintTopRight', 'tintBottomLeft', 'tintBottomRight'];
// A greater change in one tick is a blink or a flash, and is shown at once.
const MOST_ALPHA = 0.34;
const MOST_TINT = 86;

/** Blends the alpha and tint that a tick has changed a little, as Track does poses. */
export class Fades {
  private readonly items: Faded[] = [];
  private readonly alphas: number[] = [];
  private readonly tints: number[] = [];
  private count = 0;
  private changes?: { item: Faded; name: string; from: number; to: number; isTint: boolean }[];
  private readonly undo: [item: Faded, name: string, value: number][] = [];

  /** `isPlain` is for particles and effects. */
  constructor(private readonly isPlain: boolean) {}

  forget(): void {
    if (this.items.length > this.count) this.items.length = this.count;
    this.count = 0;
    this.changes = undefined;
  }

  remember(item: Faded): void {
    const i = this.count++;
    this.items[i] = item;
    this.alphas[i] = this.alphaOf(item);
    this.tints[i] = this.tintOf(item);
  }

  blend(alpha: number): void {
    for (const { item, name, from, to, isTint } of (this.changes ??= this.measure())) {
      if (Reflect.get(item, name) !== to) continue; // changed since, between ticks
      this.undo.push([item, name, to]);
      Reflect.set(item, name, isTint ? mixTints(from, to, alpha) : from + (to - from) * alpha);
    }
  }

  restore(): void {
    for (let last; (last = this.undo.pop());) Reflect.set(...last);
  }

  private alphaOf(item: Faded): number {
    return (this.isPlain ? item.alpha : item._alpha) ?? 1;
  }

  private tintOf(item: Faded): number {
    return (this.isPlain ? item.tint : item.tintTopLeft) ?? 0;
  }

  private measure(): NonNullable<Fades['changes']> {
    const changes: Fades['changes'] = [];
    const add = (item: Faded, names: string[], from: number, to: number, isTint: boolean): void => {
      for (const name of names)
        if (Reflect.get(item, name) === to) changes.push({ item, name, from, to, isTint });
    };
    for (let i = 0; i < this.count; i++) {
      const item = this.items[i];
      const alpha = this.alphaOf(item);
      const tint = this.tintOf(item);
      if (alpha !== this.alphas[i] && Math.abs(alpha - this.alphas[i]) <= MOST_ALPHA)
        add(item, this.isPlain ? ['alpha'] : ALPHAS, this.alphas[i], alpha, false);
      if (tint !== this.tints[i] && areNear(tint, this.tints[i]))
        add(item, this.isPlain ? ['tint'] : TINTS, this.tints[i], tint, true);
    }
    return changes;
  }
}

const SHIFTS = [0, 8, 16];
const part = (tint: number, shift: number): number => (tint >> shift) & 255;

const areNear = (a: number, b: number): boolean =>
  SHIFTS.every((shift) => Math.abs(part(a, shift) - part(b, shift)) <= MOST_TINT);

const mixTints = (from: number, to: number, share: number): number =>
  SHIFTS.reduce((tint, shift) => {
    const start = part(from, shift);
    return tint | (Math.round(start + (part(to, shift) - start) * share) << shift);
  }, 0);
