import { save } from '../save';
import { rebind, type Device } from '../systems/input';
import { listen } from '../systems/loop';
import { addHint, Menu, Screen, type MenuItem } from '../systems/ui';

/** Rebinds the actions of one device. */
export class ControlsScene extends Screen {
  private device: Device = 'keyboard';
  private menu!: Menu;
  /** The action that the next press is for. */
  private waiting?: string;

  constructor() {
    super('Controls');
  }

  create({ device = 'keyboard' }: { device?: Device }): void {
    const { controls } = this;
    this.device = device;
    this.waiting = undefined;
    this.addFrame(device === 'keyboard' ? 'Keyboard' : 'Gamepad', () => this.close());

    const prompt = device === 'keyboard' ? 'Press a key, or Esc' : 'Press a button, or Start';
    const items = Object.entries(controls.actions).map(([action, { label }]): MenuItem => ({
      label,
      value: () =>
        this.waiting === action
          ? prompt
          : controls.bindings[action][device].map((input) => controls.nameOf(input)).join('  /  '),
      choose: () => (this.waiting = action),
    }));
    this.menu = new Menu(this, -290, [...items, { label: 'Reset', choose: () => this.reset() }]);

    addHint(this, 0, 410, 'An input that is in use changes places.');

    this.input.on('pointerdown', () => this.stopWaiting());
    listen(this, controls.events, 'press', this.onPress.bind(this));
  }

  /** A pause key, or anything on the other device, cancels. */
  private onPress(input: string, device: Device): void {
    const action = this.waiting;
    if (action === undefined) return;
    if (device === this.device) {
      save.update(
        (data) => (data.bindings = rebind(this.controls.bindings, action, device, input)),
      );
    }
    this.actions.skipPresses(); // this press was not meant for the menu
    this.stopWaiting();
  }

  private stopWaiting(): void {
    this.waiting = undefined;
    this.menu.redraw();
  }

  private reset(): void {
    save.update(({ bindings }) => {
      for (const [action, defaults] of Object.entries(this.controls.actions)) {
        if (bindings[action]) bindings[action][this.device] = defaults[this.device];
      }
    });
  }
}
