import {
  addText,
  fit,
  friendRow,
  layoutOf,
  Menu,
  nextUnfinished,
  Screen,
  t,
  theme,
} from 'tickstart';
import { TITLE } from '../config';

export class MenuScene extends Screen {
  create(): void {
    this.addFrame('');
    this.add.image(0, -420, theme.logo).setScale(0.6).setAngle(12);
    fit(addText(this, 0, -260, t(TITLE), 'title'), layoutOf(this).edges.width - 120);
    new Menu(this, -140, [
      { label: t('Play'), choose: () => this.go('Game', { level: nextUnfinished() }) },
      { label: t('Levels'), choose: () => this.open('Levels') },
      friendRow(this),
      { label: t('Settings'), choose: () => this.open('Settings') },
      { label: t('Credits'), choose: () => this.open('Credits') },
    ]);
  }
}
