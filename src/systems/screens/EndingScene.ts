import { gameOptions } from '../game/options';
import { addText, Menu, Screen, type MenuItem } from '../ui';
import { t } from '../words';
import { theme } from '../ui/theme';
import { asShown, bestMs, formatTime, levels } from '../play/progress';

export class EndingScene extends Screen {
  create(): void {
    this.addFrame(t('The end'), () => this.toMenu());
    const totalMs = levels().reduce((sum, level) => sum + asShown(bestMs(level) ?? 0), 0);
    addText(this, 0, -270, t('Thank you for playing {{title}}.', { title: t(gameOptions.TITLE) }));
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
    new Menu(this, 130, this.rows());
  }

  protected rows(): MenuItem[] {
    return [
      { label: t('Credits'), choose: () => this.open('Credits') },
      { label: t('Menu'), choose: () => this.toMenu() },
    ];
  }
}
