import { FixedStepScene } from '../src/systems/engine/loop';
import { closeScreens } from '../src/systems/services/scenes/scenes';
import { bootGame } from '../tools/headless/playtest';

let count = 0;

/** Starts a FixedStepScene made of `methods` in the real game, with every plugin. */
export async function probe(methods, fixedStep = {}) {
  const display = await bootGame();
  const key = `Probe${count++}`;
  const scene = Object.assign(new FixedStepScene({ key, fixedStep }), methods);
  closeScreens(display.game);
  await display.settle();
  display.game.events.emit('blur'); // lets go of whatever the last test held
  display.game.events.emit('focus');
  display.game.scene.add(key, scene, true);
  display.frame();
  return { scene, display };
}

export function tap(display, ...codes) {
  for (const code of codes) {
    display.key(code, true);
    display.key(code, false);
    display.run(100);
  }
}

export function plugIn(...buttons) {
  const pad = { connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
  for (let i = 0; i < 16; i++) pad.buttons.push({ value: Number(buttons.includes(i)) });
  navigator.getGamepads = () => [null, pad];
  return pad;
}

export function unplug() {
  navigator.getGamepads = () => [null, null];
}
