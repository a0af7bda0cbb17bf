import Phaser from 'phaser';
import {
  isLeaving,
  runOf,
  type FixedStepScene,
  type RunDriver,
  type World,
} from '../../src/systems/engine/loop/index.ts';
import type { ActionName as Own } from '../../src/systems/engine/names/index.ts';
import type { MenuAction } from '../../src/systems/services/input/index.ts';
import { pluginsOf } from '../../src/systems/services/plugins/index.ts';
import { playedRun } from '../../src/systems/services/scenes/index.ts';
import { onCanvas } from '../../src/systems/services/ui/index.ts';
import { writeWhole } from '../output.ts';
import { boot } from './boot.ts';
import { converse } from './converse.ts';
import { strokesFor, type Stroke } from './fingers.ts';
import { describeKey } from './keys.ts';
import { walk, type Goal } from './walk.ts';

type Action = Own | `${2 | 3 | 4}:${Own}` | MenuAction | `menu:${MenuAction}`;
/** A place in the world of the topmost scene, or an object in any scene. */
type Place = {
  /** How far it is to the right. */
  x: number;
  /** How far it is down. */
  y: number;
  /** A game object's scene. */
  scene?: Phaser.Scene;
  /** A game object's box. The middle of it is then the place. */
  getBounds?(): Phaser.Geom.Rectangle;
};

/**
 * A game that a test is playing. Get one from `playtest`. Most methods return it, so that calls can
 * be chained. It goes on through doors and pop-ups.
 */
export class Playtest<Scene extends FixedStepScene = World> {
  private keysDown: string[] = [];
  private wasTold = false;
  /** A pause input has gone down, and the overlay has had no frame to see it in. */
  private mayPause = false;

  /** Takes control of a scene that is running. A test gets its own from `playtest`. */
  constructor(private first: Scene) {}

  /** The scene being played: the first, or the one behind the last door. */
  get scene(): Scene {
    return this.run.scene as Scene;
  }

  /**
   * Whether the run has ended, or one of its scenes is about to stop, restart or pause. After a
   * restart, await `follow` to go on.
   */
  get isOver(): boolean {
    const { run } = this;
    return run.ended || run.drivers.some(({ scene }) => isLeaving(scene));
  }

  private get run(): RunDriver {
    return runOf(this.first);
  }

  /** Holds these actions, and nothing else, for some ticks. It stops early if the run ends. */
  hold(actions: Action | Action[], ticks: number): this {
    return this.set([actions].flat(), []).pass(ticks);
  }

  /**
   * Holds these physical keys, such as 'KeyW' and 'ArrowUp', and nothing else, for some ticks.
   * Phaser's own keys see them too.
   */
  holdKeys(codes: string | string[], ticks: number): this {
    return this.set([], [codes].flat()).pass(ticks);
  }

  /** Taps each key in turn, for a tick down and a tick up. */
  press(...codes: string[]): this {
    for (const code of codes) this.holdKeys(code, 1).wait(1);
    return this;
  }

  /** Holds nothing for some ticks. */
  wait(ticks: number): this {
    return this.set([], []).pass(ticks);
  }

  /**
   * Steers the player round walls to a point, a sprite, an object by its name or class, or the room
   * behind a door or edge. It ends early in another room or under a pop-up, and throws if it cannot.
   *
   * It also ends against a goal that is solid, and when the game is won or lost. It holds the
   * actions `left`, `right`, `up` and `down`, or those that the game's `stick` names. It steers
   * round static bodies, and round doors that are not its goal.
   */
  walkTo(goal: Goal): this {
    walk(this, goal);
    return this.set([], []);
  }

  /** Moves the mouse. The game sees it at the next tick. */
  aim(place: Place): this {
    boot.display!.mouse('move', ...this.onCanvas(place));
    return this;
  }

  /**
   * Clicks a place or an object. The button is down for one tick, and up for another. Button 2 is
   * the right one.
   */
  click(place: Place, button = 0): this {
    return this.drag(place, place, 1, button);
  }

  /** Presses the mouse at one place, moves it to another over some ticks, and lets go. */
  drag(from: Place, to: Place, ticks = 10, button = 0): this {
    const display = boot.display!;
    // An object takes clicks from its first tick on.
    if (this.run.drivers.some((driver) => driver.tick === 0)) this.pass(1);
    const [[x, y], [toX, toY]] = [this.onCanvas(from), this.onCanvas(to)];
    display.mouse('move', x, y);
    display.mouse('down', x, y, { button });
    for (let tick = 1; tick <= ticks; tick++) {
      if (from !== to)
        display.mouse('move', x + ((toX - x) * tick) / ticks, y + ((toY - y) * tick) / ticks);
      this.pass(1);
    }
    display.mouse('up', toX, toY, { button });
    return this.isOver ? this : this.pass(1);
  }

  /** Taps with a finger, for a tick down and a tick up. An action's name means its touch control. */
  tap(target: Place | Action): this {
    return this.touch(target, 1);
  }

  /** Holds a finger on each of these places or touch controls for some ticks, and lifts them. */
  touch(targets: Place | Action | (Place | Action)[], ticks: number): this {
    this.showTouchControls();
    const all = [targets].flat();
    const actions = all.filter((target) => typeof target === 'string');
    const places = all.filter((target) => typeof target !== 'string');
    const strokes = [
      ...strokesFor(this.first.game, actions),
      ...places.map((place) => this.strokeBetween(place, place)),
    ];
    return this.moveFingers(strokes, 1, ticks);
  }

  /** Puts a finger down at one place, slides it to another over some ticks, and lifts it. */
  swipe(from: Place, to: Place, ticks = 10): this {
    this.showTouchControls();
    return this.moveFingers([this.strokeBetween(from, to)], ticks, ticks);
  }

  /** Types into the text field that is open, in place of what is selected in it. '\n' is Enter. */
  type(text: string): this {
    boot.display!.type(text);
    return this.isOver ? this : this.wait(1);
  }

  /** Reads the dialogue box to its end, taking these choices in order. Returns what was said. */
  converse(...choices: string[]): string[] {
    return converse(this, choices);
  }

  /** After a restart or a `scene.start`, takes up the run that it begins. */
  async follow(): Promise<this> {
    await boot.display!.settle();
    const next = playedRun(this.first.game);
    if (!next) throw new Error('No run has begun. The game has left for a plain scene.');
    this.first = next.scene as Scene;
    this.wasTold = false;
    return this;
  }

  /** Writes the run so far to a file, for `npm run replay` and the debug panel. */
  saveReplay(path: string): this {
    writeWhole(path, JSON.stringify(pluginsOf(this.first).replay.recording()));
    return this;
  }

  /** Holds these actions and keys, and lets go of all others. No tick runs. */
  set(actions: string[], keys: string[]): this {
    const { controls } = pluginsOf(this.first);
    const action = actions.find((name) => !controls.state.has(name));
    if (action) throw new Error(`There is no action "${action}" in src/config.ts.`);
    const key = keys.find((code) => describeKey(code).keyCode === undefined);
    if (key)
      throw new Error(`There is no key "${key}". Name it as in 'KeyW', 'ArrowUp' or 'Space'.`);

    const pause = controls.state.get(controls.find('pause', 'menu'))!;
    const { presses } = pause;
    for (const name of controls.state.keys()) controls.push(name, Number(actions.includes(name)));
    const before = this.keysDown;
    this.keysDown = keys;
    for (const code of new Set([...before, ...keys])) {
      const down = keys.includes(code);
      if (down !== before.includes(code)) boot.display!.key(code, down, describeKey(code));
    }
    this.mayPause ||= pause.presses > presses;
    return this;
  }

  /** Lets ticks go by, with what is held as it is. */
  pass(ticks: number): this {
    const { run } = this;
    const display = boot.display!;
    if (this.isOver && ticks > 0 && !this.wasTold) {
      this.wasTold = true;
      console.warn(
        `The run ended at tick ${run.tick}, so no more ticks run. Await follow() to play the next.`,
      );
    }
    for (let left = ticks; left >= 1 && !this.isOver; left--) {
      if (!display.finishLoading())
        throw new Error('A scene is loading a file that takes time, such as a font.');
      if (this.mayPause && run.running) this.frameWithoutTicks();
      this.mayPause = false;
      // Under a plain pop-up or the pause screen, a frame stands for a tick.
      if (run.running) run.step(left < 2);
      else this.frameWithoutTicks();
    }
    display.finishLoading();
    return this;
  }

  /** Lets go of all else, and has the screen as a player who plays by touch would see it now. */
  private showTouchControls(): void {
    this.set([], []);
    // An object takes touches, and a scene reads its stick, from its first tick on.
    if (this.run.drivers.some((driver) => driver.tick === 0)) this.pass(1);
    pluginsOf(this.first).controls.use('touch');
    // The overlay shows the controls in one frame, and they are placed in the next.
    this.frameWithoutTicks();
    this.frameWithoutTicks();
  }

  private strokeBetween(...places: [from: Place, to: Place]): Stroke {
    const { width, height } = this.first.scale;
    const [from, to] = places.map((place) => new Phaser.Math.Vector2(...this.onCanvas(place)));
    if (!new Phaser.Geom.Rectangle(-0.5, -0.5, width + 1, height + 1).contains(from.x, from.y)) {
      throw new Error(
        `A finger cannot touch (${places[0].x}, ${places[0].y}), which is off the screen.`,
      );
    }
    return { from, to };
  }

  /** The fingers slide for the first `slideTicks` of the `ticks` that they are down. */
  private moveFingers(strokes: Stroke[], slideTicks: number, ticks: number): this {
    const display = boot.display!;
    strokes.forEach(({ from }, id) => display.touch('start', from.x, from.y, id));
    for (let tick = 1; tick <= ticks && !this.isOver; tick++) {
      strokes.forEach(({ from, to }, id) => {
        if (tick > slideTicks || from.equals(to)) return;
        const { x, y } = from.clone().lerp(to, tick / slideTicks);
        display.touch('move', x, y, id);
      });
      // The touch controls and plain scenes, such as a HUD, work by frames.
      if (this.run.running) this.frameWithoutTicks();
      this.pass(1);
    }
    strokes.forEach(({ to }, id) => display.touch('end', to.x, to.y, id));
    return this.isOver ? this : this.pass(1);
  }

  private frameWithoutTicks(): void {
    const { run } = this;
    const { held } = run;
    run.held = true;
    boot.display!.frame();
    run.held = held;
  }

  /** Where a place or an object is on the canvas, in its pixels. */
  onCanvas(place: Place): [number, number] {
    const top = this.run.drivers.findLast(({ scene }) => scene.sys.isActive())?.scene ?? this.scene;
    const camera = (place.scene ?? top).cameras.main;
    const bounds = place.getBounds?.();
    const { x, y } = bounds ? { x: bounds.centerX, y: bounds.centerY } : place;
    const { scrollFactorX = 1, scrollFactorY = 1 } = place as Partial<Phaser.GameObjects.Image>;
    const shown = onCanvas(camera, {
      x: x + camera.scrollX * (1 - scrollFactorX),
      y: y + camera.scrollY * (1 - scrollFactorY),
    });
    return [shown.x, shown.y];
  }
}
