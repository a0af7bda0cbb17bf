import type { ActionReader, MenuAction } from '../../input';
import type { Point } from './places';

const [REPEAT_AFTER_MS, REPEAT_EVERY_MS] = [350, 70];

const DIRECTIONS = new Map<MenuAction, Point>([
  ['menuUp', { x: 0, y: -1 }],
  ['menuDown', { x: 0, y: 1 }],
  ['menuLeft', { x: -1, y: 0 }],
  ['menuRight', { x: 1, y: 0 }],
]);

/** Turns the menus' four directions into steps. One that is held repeats. */
export class Arrows {
  private repeat?: { action: MenuAction; inMs: number };

  /** Call once in each of the scene's steps. */
  read(
    actions: ActionReader,
    delta: number,
    step: (direction: Point, isRepeat: boolean) => void,
  ): void {
    const pressed = [...DIRECTIONS.keys()].find((action) => actions.pressed(action));
    if (pressed) {
      this.repeat = { action: pressed, inMs: REPEAT_AFTER_MS };
      for (let taps = actions.presses(pressed); taps > 0; taps--)
        step(DIRECTIONS.get(pressed)!, false);
    } else if (!this.repeat || !actions.held(this.repeat.action)) {
      this.repeat = undefined;
    } else if ((this.repeat.inMs -= delta) <= 0) {
      this.repeat.inMs = REPEAT_EVERY_MS;
      step(DIRECTIONS.get(this.repeat.action)!, true);
    }
  }

  /** What is held now moves nothing until it is pressed again. */
  forget(): void {
    this.repeat = undefined;
  }
}
