import type Phaser from 'phaser';
import type { SceneDriver } from '../../loop';
import { inputOf, makeStandIn, useStandIn } from '../../patches';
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
  readonly manager: Phaser.Input.InputManager;

  constructor(session: Session) {
    const { run, channels } = session;
    this.manager = makeStandIn(run.scene.sys.game, () => run.acting.inputTime);
    channels.key = this.keys = new Keys(session);
    channels.pointer = this.pointers = new Pointers(session, this.manager);
    channels.pad = this.pads = new Pads(session);
  }

  /** Call before Phaser starts the scene, which is when its input looks for these. */
  connect({ scene }: SceneDriver): void {
    const input = inputOf(scene);
    if (!input) return;
    useStandIn(input, this.manager);
    this.pointers.connect(input);
    this.pads.connect(input.gamepad);
  }

  beforeTick({ scene }: SceneDriver): void {
    if (inputOf(scene)) this.pointers.beforeTick(inputOf(scene));
  }
}
