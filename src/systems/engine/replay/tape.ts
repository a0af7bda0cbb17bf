// A tape is a row of whole numbers. Each input is its kind and its gap in ticks, then its values.
// A value is stored as its difference from a straight line through the two of its kind before it,
// so a pointer that moves smoothly takes three characters a tick.
import type { Input, Kind, Tape } from './format';

// The characters that numbers are written in, none of which JSON escapes. Each of the first LAST of
// them ends a number, and each of the others says that more follow.
const DIGITS = Array.from({ length: 92 }, (_, i) => String.fromCharCode(35 + i))
  .filter((digit) => digit !== '\\')
  .join('');
const LAST = 60;
const MORE = DIGITS.length - LAST;
/** Gaps below this share a number with the kind. */
const LONG_GAP = 2;

/** Guesses each value of one kind from the two before it. */
class Line {
  private readonly last: number[] = [];
  private readonly slopes: number[] = [];

  guess(i: number): number {
    return (this.last[i] ?? 0) + (this.slopes[i] ?? 0);
  }

  learn(i: number, value: number): number {
    this.slopes[i] = value - (this.last[i] ?? value);
    return (this.last[i] = value);
  }
}

export function writeTape(inputs: Input[]): Tape {
  const known = new Map<string, { index: number; line: Line }>();
  const tape: Tape = { kinds: [], events: '' };
  const write = (number: number): void => {
    for (; number >= LAST; number = Math.floor((number - LAST) / MORE)) {
      tape.events += DIGITS[LAST + ((number - LAST) % MORE)];
    }
    tape.events += DIGITS[number];
  };

  let before = -1;
  for (const { tick, kind, values } of inputs) {
    const name = JSON.stringify([values.length, ...kind]);
    if (!known.has(name)) {
      known.set(name, { index: tape.kinds.push(JSON.parse(name)) - 1, line: new Line() });
    }
    const { index, line } = known.get(name)!;
    const gap = tick - before;
    before = tick;
    write(index * (LONG_GAP + 1) + Math.min(gap, LONG_GAP));
    if (gap >= LONG_GAP) write(gap - LONG_GAP);
    values.forEach((value, i) => {
      const off = value - line.guess(i);
      line.learn(i, value);
      write(off < 0 ? -2 * off - 1 : 2 * off);
    });
  }
  return tape;
}

export function readTape({ kinds, events }: Tape): Input[] {
  let at = 0;
  const read = (): number => {
    for (let number = 0, scale = 1; scale < 1e15; scale *= MORE) {
      const digit = DIGITS.indexOf(events[at++]);
      if (digit < 0) break;
      number += digit * scale;
      if (digit < LAST) return number;
    }
    throw new Error(`Its input breaks off at character ${at}.`);
  };

  const known = kinds.map(([count, ...kind]) => ({ count, kind: kind as Kind, line: new Line() }));
  const inputs: Input[] = [];
  for (let tick = -1; at < events.length;) {
    const head = read();
    const entry = known[Math.floor(head / (LONG_GAP + 1))];
    if (!entry) throw new Error(`Its input has an unknown kind at character ${at}.`);
    const gap = head % (LONG_GAP + 1);
    tick += gap < LONG_GAP ? gap : gap + read();
    const values = Array.from({ length: entry.count }, (_, i) => {
      const off = read();
      return entry.line.learn(i, entry.line.guess(i) + (off % 2 ? -(off + 1) / 2 : off / 2));
    });
    inputs.push({ tick, kind: entry.kind, values });
  }
  return inputs;
}
