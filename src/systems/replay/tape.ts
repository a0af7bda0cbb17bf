import type { InputFrame } from '../input';
import type { Tape } from './format';

const POINTER = { x: 'pointer.x', y: 'pointer.y', buttons: 'pointer.buttons' };
const POINTER_FIELDS = ['x', 'y', 'buttons'] as const;

/** Writes down each tick's input as the changes since the tick before. */
export class TapeWriter {
  private readonly changes: Record<string, { list: number[]; tick: number; value: number }> = {};
  private readonly presses: Record<string, { list: number[]; tick: number }> = {};

  write(tick: number, { strength, pressed, pointer }: InputFrame): void {
    for (const field of POINTER_FIELDS) this.change(POINTER[field], tick, pointer[field]);
    for (const action in strength) {
      this.change(action, tick, strength[action]);
      if (!pressed[action]) continue;
      const track = (this.presses[action] ??= { list: [], tick: 0 });
      track.list.push(tick - track.tick);
      track.tick = tick;
    }
  }

  /** A copy of the tape so far, with only the named actions and perhaps 'pointer'. */
  tape(used: Set<string>): Tape {
    const copy = (tracks: Record<string, { list: number[] }>): Record<string, number[]> =>
      Object.fromEntries(
        Object.entries(tracks)
          .filter(([name]) => used.has(name.replace(/^pointer\..*/, 'pointer')))
          .map(([name, { list }]) => [name, [...list]]),
      );
    return { changes: copy(this.changes), presses: copy(this.presses) };
  }

  private change(name: string, tick: number, value: number): void {
    if (value === (this.changes[name]?.value ?? 0)) return;
    const track = (this.changes[name] ??= { list: [], tick: 0, value });
    track.list.push(tick - track.tick, value);
    track.tick = tick;
    track.value = value;
  }
}

/** Plays a tape back. Ticks must be read in order, from 1. */
export class TapeReader {
  private readonly changes: Record<string, Cursor> = {};
  private readonly presses: Record<string, Cursor> = {};

  constructor({ changes, presses }: Tape) {
    for (const name in changes) this.changes[name] = new Cursor(changes[name], 2);
    for (const name in presses) this.presses[name] = new Cursor(presses[name], 1);
  }

  read(tick: number, { strength, pressed, pointer }: InputFrame): void {
    for (const field of POINTER_FIELDS) {
      pointer[field] = this.changes[POINTER[field]]?.seek(tick).value ?? 0;
    }
    for (const action in strength) {
      strength[action] = this.changes[action]?.seek(tick).value ?? 0;
      pressed[action] = this.presses[action]?.seek(tick).tick === tick;
    }
  }
}

/** The latest entry of a list, at or before some tick. */
class Cursor {
  tick = 0;
  value = 0;
  private next = 0;

  constructor(
    private readonly list: number[],
    private readonly entrySize: number,
  ) {}

  seek(tick: number): this {
    if (this.next < this.list.length && this.tick + this.list[this.next] === tick) {
      this.tick = tick;
      this.next += this.entrySize;
      this.value = this.list[this.next - 1];
    }
    return this;
  }
}
