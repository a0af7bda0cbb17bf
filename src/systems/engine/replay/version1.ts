import type { Input, Version1 } from './format';

/** A version 1 replay's input, as the inputs that give its scene the same actions and pointer. */
export function inputsOfVersion1({ changes, presses }: Version1['input']): Input[] {
  const inputs: Input[] = [];
  for (const [name, list] of Object.entries(changes)) {
    const [, field] = name.split('pointer.');
    for (let i = 0, tick = -1; i < list.length; i += 2) {
      const values = [Math.round(list[i + 1] * 100)];
      inputs.push({
        tick: (tick += list[i]),
        kind: ['action', field ?? name, field ? 'aim' : 'strength'],
        values,
      });
    }
  }
  for (const [name, gaps] of Object.entries(presses)) {
    let tick = -1;
    for (const gap of gaps)
      inputs.push({ tick: (tick += gap), kind: ['action', name, 'press'], values: [] });
  }
  // Its pointer was a place in the world, which was 0, 0 until it said otherwise.
  inputs.unshift({ tick: 0, kind: ['action', 'buttons', 'aim'], values: [0] });
  return inputs.sort((a, b) => a.tick - b.tick);
}
