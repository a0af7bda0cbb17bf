import { Menu, Screen, type MenuItem } from '../../services/ui';
import { formatTime, t } from '../../services/words';
import { bestMs, isUnlocked, levels, levelTitle, nextUnfinished } from './progress';

/**
 * The stock screen that lists the levels, with their best times. Open it with
 * `this.open('Levels')`.
 */
export class LevelsScene extends Screen {
  /** Shows the rows, with the first level that is not yet won selected. */
  create(): void {
    this.addFrame(t('Levels'), () => this.close());
    new Menu(this, -290, this.rows()).select(levels().indexOf(nextUnfinished()));
  }

  /** The screen's rows. A subclass may add to these, or leave some out. */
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
