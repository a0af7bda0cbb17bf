import Phaser from 'phaser';
import { pluginsOf } from '../scenes/plugins';
import { HELD } from './Controls';

/** All the input that one tick sees. */
export interface InputFrame {
  strength: Record<string, number>;
  pressed: Record<string, boolean>;
  /** In the world. `buttons` has a bit for each, as in MouseEvent.buttons. */
  pointer: { x: number; y: number; buttons: number };
}

/**
 * Named input for one scene: `this.actions`. It is sampled as the scene steps, so once a tick in
 * a FixedStepScene and once a frame in any other, and each press is seen by exactly one step.
 */
export class Actions<Action extends string = string> extends Phaser.Plugins.ScenePlugin {
  readonly frame: InputFrame = { strength: {}, pressed: {}, pointer: { x: 0, y: 0, buttons: 0 } };
  /** What the scene has asked about in this run. A replay leaves out the rest. */
  readonly used = new Set<string>();
  /** Gets each frame after it is sampled, to record it or to overwrite it. */
  onSample?: (frame: InputFrame) => void;

  private readonly wasHeld: Record<string, boolean> = {};
  private readonly seenPresses: Record<string, number> = {};
  private clicked = 0;

  boot(): void {
    const { START, CREATE, RESUME, WAKE, PRE_UPDATE } = Phaser.Scenes.Events;
    const { events } = this.systems!;
    events.on(START, this.reset, this).on(CREATE, this.reset, this);
    events.on(RESUME, this.skipPresses, this).on(WAKE, this.skipPresses, this);
    events.on(PRE_UPDATE, this.sample, this);
    events.on(CREATE, () => {
      this.scene!.input.on('pointerdown', (pointer: Phaser.Input.Pointer) => {
        this.clicked |= pointer.buttons;
      });
    });
  }

  /** From 0 to 1. Keys give one or the other; sticks and triggers give all between. */
  strength(action: Action): number {
    const strength = this.frame.strength[action];
    if (strength === undefined) throw new Error(`There is no action "${action}" in src/config.ts.`);
    this.used.add(action);
    return strength;
  }

  held(action: Action): boolean {
    return this.strength(action) >= HELD;
  }

  pressed(action: Action): boolean {
    return this.held(action) && this.frame.pressed[action];
  }

  released(action: Action): boolean {
    return (!this.held(action) || this.pressed(action)) && this.wasHeld[action];
  }

  /** A vector no longer than 1, so that diagonals are not faster. */
  direction(left: Action, right: Action, up: Action, down: Action): Phaser.Math.Vector2 {
    const x = this.strength(right) - this.strength(left);
    const y = this.strength(down) - this.strength(up);
    return new Phaser.Math.Vector2(x, y).limit(1);
  }

  get pointer(): Readonly<InputFrame['pointer']> {
    this.used.add('pointer');
    return this.frame.pointer;
  }

  /** Drops the presses that no step has seen yet, such as the one that closed a menu. */
  skipPresses(): void {
    for (const [action, { presses }] of pluginsOf(this.scene!).controls.state)
      this.seenPresses[action] = presses;
    this.clicked = 0;
  }

  private reset(): void {
    this.used.clear();
    this.skipPresses();
    for (const action in this.seenPresses) {
      this.frame.strength[action] = 0;
      this.frame.pressed[action] = this.wasHeld[action] = false;
    }
    Object.assign(this.frame.pointer, { x: 0, y: 0, buttons: 0 });
  }

  private sample(): void {
    const { input, cameras } = this.scene!;
    const { controls } = pluginsOf(this.scene!);
    const { strength, pressed, pointer } = this.frame;
    for (const action in strength) {
      const now = controls.state.get(action)!;
      this.wasHeld[action] = strength[action] >= HELD;
      pressed[action] = now.presses !== this.seenPresses[action];
      // A tap that began and ended since the last step is held for this one.
      strength[action] = pressed[action] && now.strength < HELD ? 1 : now.strength;
      this.seenPresses[action] = now.presses;
    }

    if (cameras.main) input.activePointer.updateWorldPoint(cameras.main);
    const { worldX, worldY, buttons } = input.activePointer;
    pointer.x = Math.round(worldX * 10) / 10 || 0; // short in a replay, and never -0
    pointer.y = Math.round(worldY * 10) / 10 || 0;
    pointer.buttons = buttons | this.clicked;
    this.clicked = 0;
    this.onSample?.(this.frame);
  }
}
