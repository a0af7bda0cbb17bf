import Phaser from 'phaser';
import { reducedMotion, save } from '../save';
import { listen } from '../systems/loop';
import { Menu, progressRows, Screen, type MenuItem } from '../systems/ui';
import { languageName, languages, t, words } from '../systems/words';

const onOff = (on: boolean): string => t(on ? 'On' : 'Off');

function volume(label: string, field: 'master' | 'music' | 'effects'): MenuItem {
  const set = (value: number): void => save.update((data) => (data[field] = value));
  return { label, slider: { get: () => save.data[field], set } };
}

export class SettingsScene extends Screen {
  constructor() {
    super('Settings');
  }

  create({ row = 0 }: { row?: number }): void {
    const { scale } = this;
    this.addFrame(t('Settings'), () => this.close());
    const menu = new Menu(this, -290, [
      volume(t('Volume'), 'master'),
      volume(t('Music'), 'music'),
      volume(t('Effects'), 'effects'),
      {
        label: t('Fullscreen'),
        value: () => onOff(scale.isFullscreen),
        choose: scale.fullscreen.available ? () => scale.toggleFullscreen() : undefined,
      },
      {
        label: t('Reduced motion'),
        value: () => onOff(reducedMotion()),
        choose: () => save.update((data) => (data.reducedMotion = !reducedMotion())),
      },
      { label: t('Keyboard…'), choose: () => this.open('Controls', { device: 'keyboard' }) },
      { label: t('Gamepad…'), choose: () => this.open('Controls', { device: 'gamepad' }) },
      ...progressRows(() => this.sys.isActive() && this.scene.restart()),
      ...(languages().length > 1 ? [this.languageRow()] : []),
    ]).select(row);
    this.sys.settings.data = {}; // or Phaser would give `row` to the next start too

    // Fullscreen begins a moment after it is asked for, and the browser can end it.
    const { ENTER_FULLSCREEN, LEAVE_FULLSCREEN } = Phaser.Scale.Events;
    for (const event of [ENTER_FULLSCREEN, LEAVE_FULLSCREEN]) {
      listen(this, scale, event, () => menu.redraw());
    }
  }

  private languageRow(): MenuItem {
    const all = languages();
    const choose = (): void => {
      save.update((data) => (data.language = all[(all.indexOf(words.code) + 1) % all.length]));
      this.scene.restart({ row: Infinity });
    };
    return { label: t('Language'), value: () => languageName(words.code), choose };
  }
}
