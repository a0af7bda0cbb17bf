import type { Recording } from './format';

type Seen = { tick: number; reads: number; next: number; text?: string };

/**
 * Text from outside that a run reads, such as the save. It is noted at the first read, and at any
 * later one that finds it changed by something other than the run.
 */
export class Observed {
  readonly noted: Recording['observed'] = {};
  private readonly seen = new Map<string, Seen>();

  /** `recorded` is what the replay that is being played has noted, if one is. */
  constructor(private readonly now: () => { tick: number; recorded?: Recording['observed'] }) {}

  read(name: string, live: string): string {
    const { tick, recorded } = this.now();
    const seen = this.seenOf(name);
    if (seen.tick !== tick) Object.assign(seen, { tick, reads: 0 });

    const changes = recorded?.[name] ?? [];
    let text = recorded ? (seen.text ?? changes[0]?.[2] ?? live) : live;
    for (; seen.next < changes.length; seen.next++) {
      const [at, read, changed] = changes[seen.next];
      if (at > tick || (at === tick && read > seen.reads)) break;
      text = changed;
    }
    if (text !== seen.text) (this.noted[name] ??= []).push([tick, seen.reads, text]);
    seen.reads++;
    return (seen.text = text);
  }

  /** Whether the replay that is being played has noted anything by this name. */
  isRecorded(name: string): boolean {
    return Object.hasOwn(this.now().recorded ?? {}, name);
  }

  /** The run has changed it. */
  wrote(name: string, text: string): void {
    this.seenOf(name).text = text;
  }

  private seenOf(name: string): Seen {
    if (!this.seen.has(name)) this.seen.set(name, { tick: 0, reads: 0, next: 0 });
    return this.seen.get(name)!;
  }
}
