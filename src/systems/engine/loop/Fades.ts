// A change of alpha or tint that is larger than the limits below is a blink or a flash, and is not
// blended.
import type { Faded, FadeKind } from '../patches';

const MOST_ALPHA = 0.34;
const MOST_TINT = 86;

/** Blends small changes of alpha and tint between two ticks, as `Track` does for poses. */
export class Fades {
  private readonly items: Faded[] = [];
  private readonly alphas: number[] = [];
  private readonly tints: number[] = [];
  private count = 0;
  private changes?: { item: Faded; name: string; from: number; to: number; isTint: boolean }[];
  private readonly undo: [item: Faded, name: string, value: number][] = [];

  constructor(private readonly kind: FadeKind) {}

  forget(): void {
    if (this.items.length > this.count) this.items.length = this.count;
    this.count = 0;
    this.changes = undefined;
  }

  remember(item: Faded): void {
    const i = this.count++;
    this.items[i] = item;
    this.alphas[i] = this.kind.alphaOf(item);
    this.tints[i] = this.kind.tintOf(item);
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

  private measure(): NonNullable<Fades['changes']> {
    const changes: Fades['changes'] = [];
    const add = (item: Faded, names: string[], from: number, to: number, isTint: boolean): void => {
      for (const name of names)
        if (Reflect.get(item, name) === to) changes.push({ item, name, from, to, isTint });
    };
    for (let i = 0; i < this.count; i++) {
      const item = this.items[i];
      const alpha = this.kind.alphaOf(item);
      const tint = this.kind.tintOf(item);
      if (alpha !== this.alphas[i] && Math.abs(alpha - this.alphas[i]) <= MOST_ALPHA)
        add(item, this.kind.alphaFields, this.alphas[i], alpha, false);
      if (tint !== this.tints[i] && areNear(tint, this.tints[i]))
        add(item, this.kind.tintFields, this.tints[i], tint, true);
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
