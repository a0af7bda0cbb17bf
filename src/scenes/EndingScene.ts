import { TITLE } from '../config';
import { addText, Menu, Screen } from '../systems/ui';
import { theme } from '../theme';
import { bestMs, formatTime, levels } from './progress';

export class EndingScene extends Screen {
  constructor() {
    super('Ending');
  }

  create(): void {
    this.addFrame('The end', () => this.go('Menu'));
    const totalMs = levels().reduce((sum, level) => sum + (bestMs(level) ?? 0), 0);
    addText(this, 0, -270, `Thank you for playing ${TITLE}.`);
    addText(this, 0, -110, formatTime(totalMs), 'title', theme.color.gold);
    addText(this, 0, 0, 'Your best times, added up', 'small', theme.color.muted);
    new Menu(this, 130, [
      { label: 'Credits', choose: () => this.open('Credits') },
      { label: 'Menu', choose: () => this.go('Menu') },
    ]);
  }
}
