import { TITLE } from '../config';
import { addText, Menu, Screen } from '../systems/ui';
import { theme } from '../theme';
import { nextUnfinished } from './progress';

export class MenuScene extends Screen {
  constructor() {
    super('Menu');
  }

  create(): void {
    this.addFrame('');
    this.add.image(0, -420, theme.logo).setScale(0.6).setAngle(12);
    const title = addText(this, 0, -260, TITLE, 'title').setWordWrapWidth(null);
    title.setScale(Math.min(1, 1700 / title.width));
    new Menu(this, -100, [
      { label: 'Play', choose: () => this.go('Game', { level: nextUnfinished() }) },
      { label: 'Levels', choose: () => this.open('Levels') },
      { label: 'Settings', choose: () => this.open('Settings') },
      { label: 'Credits', choose: () => this.open('Credits') },
    ]);
  }
}
