import Phaser from 'phaser';
import { gameOptions } from '../../src/systems/services/settings/index.ts';
import { TouchControls } from '../../src/systems/services/ui/index.ts';

/** One finger's way over the canvas, in its pixels. */
export interface Stroke {
  from: Phaser.Math.Vector2;
  to: Phaser.Math.Vector2;
}

/** The fingers that work these actions on the touch controls. One stick takes one finger. */
export function strokesFor(game: Phaser.Game, actions: string[]): Stroke[] {
  const { list } = game.scene.getScene(gameOptions.roles.overlay).children;
  const controls = list.find((object) => object instanceof TouchControls);
  const strokes: Stroke[] = [];
  for (const action of actions) {
    const control = controls?.controlFor(action);
    if (!control) throw new Error(`No touch button or stick for "${action}" is on the screen.`);
    const sameStick = strokes.find(({ from }) => from.equals(control.at));
    if (sameStick) sameStick.to.add(control.push);
    else strokes.push({ from: control.at, to: control.at.clone().add(control.push) });
  }
  return strokes;
}
