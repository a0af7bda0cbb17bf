/**
 * For each name, every new value, with the tick and the number of the read in that tick that first
 * saw it.
 */
type Changes<Value> = Record<string, [tick: number, read: number, value: Value][]>;
type Seen<Value> = { tick: number; reads: number; next: number; value?: Value };

/**
 * A value from outside that a run reads, such as the save. It is noted at the first read, and at any
 * later one that finds it changed by something other than the run.
 */
export class Observed<Value = string> {
  readonly noted: Changes<Value> = {};
  private readonly seen = new Map<string, Seen<Value>>();

  /** `recorded` is what the replay that is being played has noted, if one is. */
  constructor(private readonly now: () => { tick: number; recorded?: Changes<Value> }) {}

  read(name: string, live: Value): Value {
    const { tick, recorded } = this.now();
    const seen = this.seenOf(name);
    if (seen.tick !== tick) Object.assign(seen, { tick, reads: 0 });

    const changes = recorded?.[name] ?? [];
    let value = recorded ? (seen.value ?? changes[0]?.[2] ?? live) : live;
    for (; seen.next < changes.length; seen.next++) {
      const [at, read, changed] = changes[seen.next];
      if (at > tick || (at === tick && read > seen.reads)) break;
      value = changed;
    }
    if (value !== seen.value) (this.noted[name] ??= []).push([tick, seen.reads, value]);
    seen.reads++;
    return (seen.value = value);
  }

  /** Whether the replay that is being played has noted anything by this name. */
  isRecorded(name: string): boolean {
    return Object.hasOwn(this.now().recorded ?? {}, name);
  }

  /**
   * Call when the run itself has changed the value. A replay will do the same, so the change needs
   * no recording.
   */
  wrote(name: string, value: Value): void {
    this.seenOf(name).value = value;
  }

  private seenOf(name: string): Seen<Value> {
    if (!this.seen.has(name)) this.seen.set(name, { tick: 0, reads: 0, next: 0 });
    return this.seen.get(name)!;
  }
}
