interface Timer {
  call(): void;
  dueMs: number;
  everyMs?: number;
  /** It was set since the last tick began. */
  isNew: boolean;
}

// Browsers give no shorter interval.
const SHORTEST_MS = 4;
// Sums of ticks fall a hair short of a whole time.
const ROUNDING_MS = 1e-6;

/** How to cancel each timer of any run. */
const cancels = new Map<unknown, () => unknown>();
let lastId: number | undefined;

/** A run's `setTimeout` and `setInterval`, on a clock that moves only when it is told to. */
export class Timers {
  private readonly timers = new Map<number, Timer>();
  private ms = 0;
  private firing = false;

  static cancel(id: unknown): boolean {
    cancels.get(id)?.();
    return cancels.delete(id);
  }

  /** How long it is until the next one is due. */
  get nextMs(): number {
    return (this.next()?.[1].dueMs ?? Infinity) - this.ms;
  }

  set(call: () => void, ms: number, repeats: boolean): number {
    // Ids count down from a random negative number. So they clash neither with the page's, nor with
    // an old id that a replay brings in a scene's field.
    const id = (lastId = (lastId ?? -crypto.getRandomValues(new Uint32Array(1))[0]) - 1);
    const waitMs = Math.max(ms, repeats || this.firing ? SHORTEST_MS : 0);
    const everyMs = repeats ? waitMs : undefined;
    this.timers.set(id, { call, dueMs: this.ms + waitMs, everyMs, isNew: true });
    cancels.set(id, () => this.timers.delete(id));
    return id;
  }

  beginTick(): void {
    if (this.timers.size > 0) for (const timer of this.timers.values()) timer.isNew = false;
  }

  pass(ms: number): void {
    const endMs = this.ms + ms;
    this.firing = true;
    try {
      while (this.timers.size > 0) {
        const [id, timer] = this.next()!;
        if (timer.dueMs > endMs + ROUNDING_MS) break;
        this.ms = timer.dueMs;
        if (timer.everyMs) timer.dueMs += timer.everyMs;
        else Timers.cancel(id);
        timer.call();
      }
    } finally {
      this.firing = false;
      this.ms = endMs;
    }
  }

  /**
   * Moves the timers that were set since the last tick began onto the page's own clock. Call it
   * from outside the run.
   */
  handOver(): void {
    for (const [id, { call, dueMs, everyMs, isNew }] of this.timers) {
      if (!isNew) continue;
      this.timers.delete(id);
      const own = everyMs ? setInterval(call, everyMs) : setTimeout(call, dueMs - this.ms);
      cancels.set(id, () => clearTimeout(own));
    }
  }

  clear(): void {
    for (const id of this.timers.keys()) Timers.cancel(id);
  }

  private next(): [number, Timer] | undefined {
    let first: [number, Timer] | undefined;
    for (const entry of this.timers) if (!first || entry[1].dueMs < first[1].dueMs) first = entry;
    return first;
  }
}
