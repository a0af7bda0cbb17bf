import Phaser from 'phaser';
import { reducedMotion, save } from '../save';
import { listen } from '../systems/loop';
import { Menu, Screen, type MenuItem } from '../systems/ui';

const onOff = (on: boolean): string => (on ? 'On' : 'Off');

function volume(label: string, field: 'master' | 'music' | 'effects'): MenuItem {
  const set = (value: number): void => save.update((data) => (data[field] = value));
  return { label, slider: { get: () => save.data[field], set } };
}

export class SettingsScene extends Screen {
  constructor() {
    super('Settings');
  }

  create(): void {
    const { scale } = this;
    this.addFrame('Settings', () => this.close());
    const menu = new Menu(this, -290, [
      volume('Volume', 'master'),
      volume('Music', 'music'),
      volume('Effects', 'effects'),
      {
        label: 'Fullscreen',
        value: () => onOff(scale.isFullscreen),
        choose: scale.fullscreen.available ? () => scale.toggleFullscreen() : undefined,
      },
      {
        label: 'Reduced motion',
        value: () => onOff(reducedMotion()),
        choose: () => save.update((data) => (data.reducedMotion = !reducedMotion())),
      },
      { label: 'Keyboard…', choose: () => this.open('Controls', { device: 'keyboard' }) },
      { label: 'Gamepad…', choose: () => this.open('Controls', { device: 'gamepad' }) },
    ]);

    // Fullscreen begins a moment after it is asked for, and the browser can end it.
    const { ENTER_FULLSCREEN, LEAVE_FULLSCREEN } = Phaser.Scale.Events;
    for (const event of [ENTER_FULLSCREEN, LEAVE_FULLSCREEN]) {
      listen(this, scale, event, () => menu.redraw());
    }
  }
}
