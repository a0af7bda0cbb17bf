import Phaser from 'phaser';
import { passive, sessionOfScene } from '../../engine/replay';
import { screens } from '../scenes';
import { gameOptions } from '../settings';
import { ActionChannel } from './ActionChannel';
import { HELD, type Controls } from './Controls';
import type { Whose } from './players';

/** All the input that one tick sees. */
export interface InputFrame {
  strength: Record<string, number>;
  pressed: Record<string, boolean>;
  /** In the world. `buttons` has a bit for each, as in MouseEvent.buttons. */
  pointer: { x: number; y: number; buttons: number };
}

/** One player's actions. */
export type ActionReader<Action extends string = string> = Pick<
  Actions<Action>,
  'strength' | 'held' | 'pressed' | 'presses' | 'released' | 'direction' | 'describe'
>;

const installed = new WeakMap<Phaser.Scene, Actions>();

/**
 * The player's input, by the names in `ACTIONS`. Every scene has this as `this.actions`. It is read
 * once a tick in a `FixedStepScene`, and once a frame in any other scene. Each press is seen
 * exactly once.
 */
export class Actions<Action extends string = string> extends Phaser.Plugins.ScenePlugin {
  /** @internal All the input that this step sees. */
  readonly frame: InputFrame = { strength: {}, pressed: {}, pointer: { x: 0, y: 0, buttons: 0 } };
  /** @internal What the run has asked about. A replay leaves out the rest. */
  used = new Set<string>();
  /** @internal What this scene has ever asked about. */
  readonly asked = new Set<string>();

  private controls!: Controls;
  private whose: Whose = 1;
  private readonly views: Partial<Record<Whose, ActionReader<Action>>> = {};
  private readonly wasHeld: Record<string, boolean> = {};
  private readonly seenPresses: Record<string, number> = {};
  private readonly newPresses: Record<string, number> = {};
  /** Where a scene that is part of a run gets its actions. Any other asks the controls. */
  private channel?: ActionChannel;
  private seenDeliveries = 0;
  private quietSteps = 0;
  private followsPointer = false;
  /** Buttons that have gone down since the last step, and in the time before this one. */
  private clicking = 0;
  private clicked = 0;

  /** @internal `scene.actions`, even if the scene has taken that name for a thing of its own. */
  static of(scene: Phaser.Scene): Actions {
    return installed.get(scene)!;
  }

  /** @internal */
  boot(): void {
    const { START, CREATE, RESUME, WAKE, PRE_UPDATE } = Phaser.Scenes.Events;
    const { events } = this.systems!;
    installed.set(this.scene!, this);
    this.controls = this.pluginManager.get('Controls') as Controls;
    events.on(START, this.begin, this).on(CREATE, this.reset, this);
    events.on(RESUME, this.skipPresses, this).on(WAKE, this.skipPresses, this);
    events.on(PRE_UPDATE, this.sample, this);
    const noteClick = ({ buttons }: Phaser.Input.Pointer): unknown => (this.clicking |= buttons);
    passive.add(noteClick);
    events.on(CREATE, () => this.scene!.input.on('pointerdown', noteClick));
  }

  /** The actions of player 1, 2, 3 or 4. `this.actions` itself is the first's. */
  player(number: number): ActionReader<Action> {
    return this.view(number);
  }

  /** The menus' own actions, even where the game has one of the same name. */
  get menu(): ActionReader<Action> {
    return this.view('menu');
  }

  /**
   * Replaces each action's name in braces with its key or button, on the device in use. 'Hold
   * {jump}' may become 'Hold Space'.
   */
  describe(template: string): string {
    return this.controls.describe(template, this.whose);
  }

  /**
   * How hard the action is pushed, from 0 to 1. A key gives either 0 or 1. A stick or a trigger
   * also gives the values between.
   */
  strength(action: Action): number {
    const name = this.find(action);
    const strength = this.frame.strength[name];
    if (strength === undefined) throw new Error(`There is no action "${name}" in src/config.ts.`);
    this.used.add(name);
    this.asked.add(name);
    return strength;
  }

  /** True while the action is down. A tap that is shorter than a tick is held for one tick. */
  held(action: Action): boolean {
    return this.strength(action) >= HELD;
  }

  /** True for the one tick in which the action went down. */
  pressed(action: Action): boolean {
    return this.held(action) && this.frame.pressed[this.find(action)];
  }

  /** How often the action went down since the last step. A slow frame may hold several. */
  presses(action: Action): number {
    return this.pressed(action) ? this.newPresses[this.find(action)] : 0;
  }

  /** True for the one tick in which the action came up. */
  released(action: Action): boolean {
    return (!this.held(action) || this.pressed(action)) && this.wasHeld[this.find(action)];
  }

  /**
   * Returns the direction that four actions point in, as a vector no longer than 1, so that
   * diagonals are not faster.
   */
  direction(left: Action, right: Action, up: Action, down: Action): Phaser.Math.Vector2 {
    const x = this.strength(right) - this.strength(left);
    const y = this.strength(down) - this.strength(up);
    return new Phaser.Math.Vector2(x, y).limit(1);
  }

  /**
   * Where the mouse or finger is in the world, and its `buttons`, with a bit for each as in
   * `MouseEvent.buttons`.
   */
  get pointer(): Readonly<{ x: number; y: number; buttons: number }> {
    // Not until it is asked for, or every replay would have to hold the mouse.
    if (!this.followsPointer) {
      this.followsPointer = true;
      this.used.add('pointer');
      this.samplePointer();
    }
    return this.frame.pointer;
  }

  /** Drops the presses that no step has seen yet, such as the one that closed a menu. */
  skipPresses(): void {
    this.channel?.skipPresses();
    for (const [action, { presses }] of this.source) this.seenPresses[action] = presses;
    this.clicking = 0;
  }

  private get source(): ActionChannel['state'] {
    return (this.channel ?? this.controls).state;
  }

  private find(action: Action): string {
    return this.controls.find(action, this.whose);
  }

  /** The same samples, read under other names. */
  private view(whose: Whose): ActionReader<Action> {
    return (this.views[whose] ??= Object.create(this, { whose: { value: whose } }));
  }

  private begin(): void {
    const scene = this.scene!;
    if (screens.has(scene) || scene.sys.settings.key === gameOptions.roles.overlay)
      this.whose = 'menu';
    const session = sessionOfScene(scene);
    if (session) session.channels.action ??= new ActionChannel(session, this.controls);
    this.channel = session?.channels.action as ActionChannel | undefined;
    this.used = this.channel?.used ?? new Set();
    this.followsPointer = false;
    this.reset();
  }

  private reset(): void {
    this.quietSteps = 0;
    this.skipPresses();
    for (const action in this.seenPresses) {
      this.frame.strength[action] = 0;
      this.frame.pressed[action] = this.wasHeld[action] = false;
    }
    Object.assign(this.frame.pointer, { x: 0, y: 0, buttons: 0 });
  }

  private sample(): void {
    const { strength, pressed } = this.frame;
    if (this.channel?.deliveries !== this.seenDeliveries) this.quietSteps = 0;
    this.seenDeliveries = this.channel?.deliveries ?? 0;
    // A tap is pressed, let go and forgotten in three steps. After that there is nothing new.
    for (const [action, now] of this.quietSteps++ < 3 ? this.source : []) {
      this.wasHeld[action] = strength[action] >= HELD;
      this.newPresses[action] = now.presses - this.seenPresses[action];
      pressed[action] = this.newPresses[action] > 0;
      // A tap that began and ended since the last step is held for this one.
      strength[action] = pressed[action] && now.strength < HELD ? 1 : now.strength;
      this.seenPresses[action] = now.presses;
    }
    this.clicked = this.clicking;
    this.clicking = 0;
    if (this.followsPointer) this.samplePointer();
  }

  private samplePointer(): void {
    const { input, cameras, sys } = this.scene!;
    const { pointer } = this.frame;
    if (!sys.isActive()) return; // before the first step, it is at 0, 0
    if (cameras.main) input.activePointer.updateWorldPoint(cameras.main);
    const { worldX, worldY, buttons } = input.activePointer;
    pointer.x = Math.round(worldX * 10) / 10 || 0; // never -0
    pointer.y = Math.round(worldY * 10) / 10 || 0;
    pointer.buttons = buttons | this.clicked;
    Object.assign(pointer, this.channel?.aim);
  }
}
