import Phaser from 'phaser';
import type { Loop } from '../../loop';
import { inputOf, type InputManager } from '../internals';
import type { Session } from '../Session';
import { Keys } from './Keys';
import { Pads } from './Pads';
import { Pointers } from './Pointers';

/**
 * Phaser's keyboard, pointers and gamepads, for the scenes of one run. They are given a stand-in
 * for the game's input manager, which knows only what the session has delivered, on the run's time.
 */
export class Devices {
  readonly keys: Keys;
  readonly pointers: Pointers;
  private readonly pads: Pads;
  readonly manager: InputManager;

  constructor(session: Session) {
    const { run, channels } = session;
    const { game } = run.scene.sys;
    const clock = { get: (): number => run.acting.inputTime };
    const gameOnRunTime = Object.create(game, {
      loop: { value: Object.create(game.loop, { time: clock, now: clock }) },
      events: { value: new Phaser.Events.EventEmitter() },
    });
    this.manager = Object.create(game.input, {
      game: { value: gameOnRunTime },
      events: { value: new Phaser.Events.EventEmitter() },
      time: clock,
    });
    channels.key = this.keys = new Keys(session);
    channels.pointer = this.pointers = new Pointers(session, this.manager);
    channels.pad = this.pads = new Pads(session);
  }

  /** Call before Phaser starts the scene, which is when its input looks for these. */
  connect({ scene }: Loop): void {
    const input = inputOf(scene);
    if (!input) return;
    input.manager = this.manager;
    if (input.keyboard) input.keyboard.game = this.manager.game;
    this.pointers.connect(input);
    this.pads.connect(input.gamepad);
  }

  beforeTick({ scene }: Loop): void {
    if (inputOf(scene)) this.pointers.beforeTick(inputOf(scene));
  }
}
