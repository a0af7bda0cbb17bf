import { TITLE } from '../config';
import { addText, Menu, Screen } from '../systems/ui';
import { t } from '../systems/words';
import { theme } from '../theme';
import { asShown, bestMs, formatTime, levels } from './progress';

export class EndingScene extends Screen {
  constructor() {
    super('Ending');
  }

  create(): void {
    this.addFrame(t('The end'), () => this.go('Menu'));
    const totalMs = levels().reduce((sum, level) => sum + asShown(bestMs(level) ?? 0), 0);
    addText(this, 0, -270, t('Thank you for playing {{title}}.', { title: t(TITLE) }));
    addText(this, 0, -110, formatTime(totalMs), 'title', theme.color.gold);
    addText(
      this,
      0,
      0,
      t('Your best time in {{count}} level|Your best times in {{count}} levels, added up', {
        count: levels().length,
      }),
      'small',
      theme.color.muted,
    );
    new Menu(this, 130, [
      { label: t('Credits'), choose: () => this.open('Credits') },
      { label: t('Menu'), choose: () => this.go('Menu') },
    ]);
  }
}
