import { addText, fit, friendRow, layoutOf, Menu, Screen, t, theme } from 'tickstart';
import { TITLE } from '../config';
import { journey } from '../journey';

export class MenuScene extends Screen {
  create(): void {
    this.addFrame('');
    this.add.image(0, -390, theme.logo).setScale(6);
    fit(addText(this, 0, -190, t(TITLE), 'title'), layoutOf(this).edges.width - 120);
    new Menu(this, -70, [
      ...journey.rows(this), // Continue and New game
      friendRow(this),
      { label: t('Settings'), choose: () => this.open('Settings') },
      { label: t('Credits'), choose: () => this.open('Credits') },
    ]);
  }
}
