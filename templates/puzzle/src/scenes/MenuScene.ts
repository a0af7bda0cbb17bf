import {
  addText,
  fit,
  friendRow,
  layoutOf,
  Menu,
  Screen,
  t,
  theme,
  type MenuItem,
} from 'tickstart';
import { TITLE } from '../config';
import { games, type Mode } from '../stores';

export class MenuScene extends Screen {
  create(): void {
    this.addFrame('');
    this.add.image(0, -600, theme.logo);
    fit(addText(this, 0, -320, t(TITLE), 'title'), layoutOf(this).edges.width - 120);
    const play = (label: string, mode: Mode): MenuItem => ({
      label,
      value: () => (games.data[mode].length > 0 ? t('Continue') : ''),
      choose: () => this.go('Game', { mode }),
    });
    new Menu(this, -140, [
      play(t('Play'), 'free'),
      play(t('Daily game'), 'daily'),
      { label: t('Top ten'), choose: () => this.go('Scores') },
      friendRow(this),
      { label: t('Settings'), choose: () => this.open('Settings') },
      { label: t('Credits'), choose: () => this.open('Credits') },
    ]);
  }
}
