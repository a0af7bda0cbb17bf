import { Axis, hatPosition, stickLevels } from './axes';

// The standard layout, in the browser's order and with Xbox names.
const BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS PadUp PadDown PadLeft PadRight'.split(' ');

type Level = [input: string, level: number];

/** The pads that are plugged in, and which player has each. */
export class Gamepads {
  count = 0;

  private readonly axes = new Map<string, Axis[]>();
  /** Each player's pad. It stays theirs when another is unplugged. */
  private seats: (string | undefined)[] = [];

  has(player: number): boolean {
    return this.seats[player - 1] !== undefined;
  }

  /** The level of every input: '2:A' on the second player's pad, and then 'A' on any pad. */
  read(players: number): Map<string, number> {
    const pads = connected();
    this.count = pads.size;
    for (const key of this.axes.keys()) if (!pads.has(key)) this.axes.delete(key);
    this.seat([...pads.keys()], players);

    const levels = new Map<string, number>();
    const add = (input: string, level: number): unknown =>
      levels.set(input, Math.max(level, levels.get(input) ?? 0));
    const all = [...pads].flatMap(([key, pad]) => {
      const player = this.seats.indexOf(key) + 1 || 1; // an extra pad is the first player's too
      const inputs = [...buttonLevels(pad), ...this.axisLevels(key, pad)];
      for (const [input, level] of inputs) add(`${player}:${input}`, level);
      return inputs;
    });
    for (const [input, level] of all) add(input, level);
    return levels;
  }

  /** Too few pads go to the last players, since the first has the mouse and the best keys. */
  private seat(pads: string[], players: number): void {
    if (this.seats.length !== players) this.seats = Array(players).fill(undefined);
    this.seats = this.seats.map((pad) => pads.find((one) => one === pad));
    for (const pad of pads.reverse()) {
      const free = this.seats.lastIndexOf(undefined);
      if (free >= 0 && !this.seats.includes(pad)) this.seats[free] = pad;
    }
  }

  private axisLevels(key: string, { axes: values, mapping }: Gamepad): Level[] {
    if (mapping === 'standard') {
      return [
        ...stick('Stick', values[0], values[1]),
        ...stick('RightStick', values[2], values[3]),
      ];
    }
    const axes = this.axes.get(key) ?? [];
    this.axes.set(key, axes);
    const moved = values.map((value, i) => (axes[i] ??= new Axis(value)).measure(value));
    const levels = stick('Stick', moved[0], moved[1]);
    // Linux lists a D-pad as the last two axes, after the sticks and triggers.
    const hasPad = axes.length >= 6 && axes.slice(-2).every(({ rest }) => rest === 0);
    if (hasPad) levels.push(...dPad(moved.splice(-2)));
    for (let i = 2; i < moved.length; i++) {
      const { Left, Right } = stickLevels(moved[i], 0);
      if (axes[i].isHat) levels.push(...dPad(hatPosition(values[i])));
      else levels.push([`Axis${i}-`, Left], [`Axis${i}+`, Right]);
    }
    return levels;
  }
}

function buttonLevels({ buttons }: Gamepad): Level[] {
  return buttons.map(({ value }, i) => [BUTTONS[i] ?? `Button${i}`, value]);
}

function stick(name: string, x = 0, y = 0): Level[] {
  return Object.entries(stickLevels(x, y)).map(([direction, level]) => [name + direction, level]);
}

/** Its diagonals are as strong as two buttons. */
function dPad([x, y]: number[]): Level[] {
  return [...stick('Pad', x, 0), ...stick('Pad', 0, y)];
}

/** By place and make, so that another pad in the same socket is measured afresh. */
function connected(): Map<string, Gamepad> {
  try {
    const pads = [...(navigator.getGamepads?.() ?? [])];
    return new Map(pads.flatMap((pad, i) => (pad?.connected ? [[`${i} ${pad.id}`, pad]] : [])));
  } catch {
    return new Map(); // the page that embeds the game may forbid them
  }
}
