import { TITLE } from '../config';
import { addText, fit, layoutOf, Menu, Screen } from '../systems/ui';
import { t } from '../systems/words';
import { theme } from '../theme';
import { nextUnfinished } from './progress';

export class MenuScene extends Screen {
  constructor() {
    super('Menu');
  }

  create(): void {
    this.addFrame('');
    this.add.image(0, -420, theme.logo).setScale(0.6).setAngle(12);
    fit(addText(this, 0, -260, t(TITLE), 'title'), layoutOf(this).edges.width - 120);
    new Menu(this, -140, [
      { label: t('Play'), choose: () => this.go('Game', { level: nextUnfinished() }) },
      { label: t('Levels'), choose: () => this.open('Levels') },
      { label: t('Settings'), choose: () => this.open('Settings') },
      { label: t('Loop Lab'), choose: () => import('./lab').then((lab) => lab.openFrom(this)) },
      { label: t('Credits'), choose: () => this.open('Credits') },
    ]);
  }
}
