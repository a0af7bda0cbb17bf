import { Menu, Screen, type MenuItem } from '../systems/ui';
import { t } from '../systems/words';
import { bestMs, formatTime, isUnlocked, levels, levelTitle, nextUnfinished } from './progress';

export class LevelsScene extends Screen {
  constructor() {
    super('Levels');
  }

  create(): void {
    this.addFrame(t('Levels'), () => this.close());
    const items = levels().map((level): MenuItem => {
      const [label, best] = [levelTitle(level), bestMs(level)];
      if (!isUnlocked(level)) return { label, value: () => t('Locked') };
      const choose = (): void => this.go('Game', { level });
      return { label, value: () => (best === undefined ? t('New') : formatTime(best)), choose };
    });
    new Menu(this, -290, items).select(levels().indexOf(nextUnfinished()));
  }
}
