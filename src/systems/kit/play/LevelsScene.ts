import { Menu, Screen, type MenuItem } from '../../services/ui';
import { formatTime, t } from '../../services/words';
import { bestMs, isUnlocked, levels, levelTitle, nextUnfinished } from './progress';

export class LevelsScene extends Screen {
  create(): void {
    this.addFrame(t('Levels'), () => this.close());
    new Menu(this, -290, this.rows()).select(levels().indexOf(nextUnfinished()));
  }

  protected rows(): MenuItem[] {
    // Each is read as it is drawn, since another tab may win a level.
    return levels().map((level): MenuItem => {
      const play = (): void => this.toPlay({ level });
      return {
        label: levelTitle(level),
        value() {
          const best = bestMs(level);
          return best === undefined ? t(isUnlocked(level) ? 'New' : 'Locked') : formatTime(best);
        },
        get choose() {
          return isUnlocked(level) ? play : undefined;
        },
      };
    });
  }
}
