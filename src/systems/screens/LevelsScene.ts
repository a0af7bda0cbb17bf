import { Menu, Screen, type MenuItem } from '../ui';
import { t } from '../words';
import {
  bestMs,
  formatTime,
  isUnlocked,
  levels,
  levelTitle,
  nextUnfinished,
} from '../play/progress';

export class LevelsScene extends Screen {
  create(): void {
    this.addFrame(t('Levels'), () => this.close());
    new Menu(this, -290, this.rows()).select(levels().indexOf(nextUnfinished()));
  }

  protected rows(): MenuItem[] {
    return levels().map((level): MenuItem => {
      const [label, best] = [levelTitle(level), bestMs(level)];
      if (!isUnlocked(level)) return { label, value: () => t('Locked') };
      const choose = (): void => this.toPlay({ level });
      return { label, value: () => (best === undefined ? t('New') : formatTime(best)), choose };
    });
  }
}
