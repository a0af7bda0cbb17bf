// The bare game that a test has open.
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { openBare, throughFile } from './bare';
import { log } from './games';

export let scene, display;

export async function open(...scenes) {
  log.length = 0;
  ({ scene, display } = await openBare(...scenes));
}

export const made = (methods, key) =>
  class extends FixedStepScene {
    constructor(given) {
      super(key ?? given);
      Object.assign(this, methods);
    }
  };

export const recorded = () => ({ replay: throughFile(scene.replay.recording()), seen: [...log] });

export function restart(data?) {
  scene.scene.restart(data);
  log.length = 0;
  display.frame();
}
