// The standard layout, in the browser's order and with Xbox names.
const BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS PadUp PadDown PadLeft PadRight'.split(' ');
const STICKS = ['Stick', 'RightStick'];

// A stick at rest drifts this far from its centre.
const DEAD_ZONE = 0.2;

/** How hard each direction is pushed, from 0 at the dead zone's edge to 1 at the rim. */
export function stickLevels(
  x: number,
  y: number,
): Record<'Left' | 'Right' | 'Up' | 'Down', number> {
  const length = Math.hypot(x, y);
  const scale =
    length > DEAD_ZONE ? (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
  const level = (axis: number): number => Math.max(axis * scale, 0);
  return { Left: level(-x), Right: level(x), Up: level(-y), Down: level(y) };
}

/** The level of every input on the pads that are plugged in now. Any pad can play. */
export function readGamepads(): Map<string, number> {
  const levels = new Map<string, number>();
  const add = (input: string, level: number): unknown =>
    levels.set(input, Math.max(level, levels.get(input) ?? 0));

  for (const pad of pads()) {
    if (!pad?.connected) continue;
    BUTTONS.forEach((name, i) => add(name, pad.buttons[i]?.value ?? 0));
    // Other layouts may keep their triggers on axes 2 and 3, at rest at -1.
    STICKS.slice(0, pad.mapping === 'standard' ? 2 : 1).forEach((name, i) => {
      const stick = stickLevels(pad.axes[2 * i] ?? 0, pad.axes[2 * i + 1] ?? 0);
      for (const [direction, level] of Object.entries(stick)) add(name + direction, level);
    });
  }
  return levels;
}

function pads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads?.() ?? [];
  } catch {
    return []; // the page that embeds the game may forbid them
  }
}
