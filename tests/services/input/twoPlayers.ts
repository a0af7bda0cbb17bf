import { vi } from 'vitest';

// Import first. It gives the game a second player, a second stick, and actions named as the menus' are.
vi.mock('../../game/src/config', async (original) => {
  const config = await original();
  const second = { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL', rotate: 'KeyO' };
  const ACTIONS = structuredClone(config.ACTIONS);
  for (const [action, key] of Object.entries(second)) ACTIONS[action].keyboard2 = [key];
  for (const way of ['Left', 'Right']) {
    const input = `RightStick${way}`;
    ACTIONS[`aim${way}`] = { label: `Aim ${way}`, keyboard: [], gamepad: [input], touch: input };
  }
  ACTIONS.back = { label: 'Step back', keyboard: ['KeyB'], gamepad: ['Y'] };
  ACTIONS.confirm = { label: 'Agree', keyboard: ['KeyC'], gamepad: [] };
  ACTIONS.pause = { label: 'Wait', keyboard: ['KeyV'], gamepad: [] };
  return { ...config, ACTIONS };
});

export function pad(axes = [0, 0, 0, 0], mapping = 'standard') {
  const buttons = Array.from({ length: 12 }, () => ({ value: 0 }));
  return { id: mapping, connected: true, mapping, axes, buttons };
}

export function connect(...pads) {
  navigator.getGamepads = () => pads;
  return pads;
}
