import Phaser from 'phaser';
import { listen } from '../../engine/loop';
import { reducedMotion, save } from '../../services/storage';
import { Menu, Screen, type MenuItem } from '../../services/ui';
import { languageName, languages, t, words } from '../../services/words';
import { progressRows } from '../progress';
import { gameSpeedRow } from '../speed';

const onOff = (on: boolean): string => t(on ? 'On' : 'Off');

function volume(label: string, field: 'master' | 'music' | 'effects'): MenuItem {
  const set = (value: number): void => save.update((data) => (data[field] = value));
  return { label, slider: { get: () => save.data[field], set } };
}

/** The stock screen for volumes, fullscreen, motion, speed, controls, the progress file and the language. */
export class SettingsScene extends Screen {
  private menu!: Menu;

  /** Shows the rows, with `row` selected. */
  create({ row = 0 }: { row?: number }): void {
    this.addFrame(t('Settings'), () => this.close());
    const menu = (this.menu = new Menu(this, -290, this.rows()).select(row));
    this.sys.settings.data = {}; // or Phaser would give `row` to the next start too

    const { code } = words;
    this.followSaves(() => {
      if (words.code !== code && this.sys.isActive()) this.scene.restart({ row: menu.selected });
    });

    // Fullscreen begins a moment after it is asked for, and the browser can end it.
    const { ENTER_FULLSCREEN, LEAVE_FULLSCREEN } = Phaser.Scale.Events;
    for (const event of [ENTER_FULLSCREEN, LEAVE_FULLSCREEN]) {
      listen(this, this.scale, event, () => menu.redraw());
    }
  }

  /** The screen's rows. A subclass may add to these, or leave some out. */
  protected rows(): MenuItem[] {
    const { scale } = this;
    return [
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
      gameSpeedRow(),
      { label: t('Keyboard…'), choose: () => this.open('Controls', { device: 'keyboard' }) },
      { label: t('Gamepad…'), choose: () => this.open('Controls', { device: 'gamepad' }) },
      ...progressRows(() => this.sys.isActive() && this.scene.restart()),
      ...(languages().length > 1 ? [this.languageRow()] : []),
    ];
  }

  private languageRow(): MenuItem {
    const all = languages();
    const choose = (): void => {
      save.update((data) => (data.language = all[(all.indexOf(words.code) + 1) % all.length]));
      this.scene.restart({ row: this.menu.selected });
    };
    return { label: t('Language'), value: () => languageName(words.code), choose };
  }
}
