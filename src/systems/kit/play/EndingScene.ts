import { gameOptions } from '../../services/settings';
import { playtestRows, shareRow } from '../../services/sharing';
import { addText, Menu, Screen, theme, type MenuItem } from '../../services/ui';
import { asShown, formatTime, t } from '../../services/words';
import { bestMs, levels } from './progress';

/** The stock screen after the last level, or at the end of a journey. */
export class EndingScene extends Screen {
  /** Shows `ms`, the time of the game that has just been won, or with none the best times added up. */
  create({ ms }: { ms?: number }): void {
    this.addFrame(t('The end'), () => this.toMenu());
    addText(this, 0, -290, t('Thank you for playing {{title}}.', { title: t(gameOptions.TITLE) }));
    const time = addText(this, 0, -160, '', 'title', theme.color.gold);
    const note = addText(this, 0, -50, '', 'small', theme.color.muted);
    if (ms === undefined) {
      this.followSaves(() => {
        const times = levels().flatMap((level) => bestMs(level) ?? []);
        time.setText(formatTime(times.reduce((sum, best) => sum + asShown(best), 0)));
        note.setText(
          t('Your best time in {{count}} level|Your best times in {{count}} levels, added up', {
            count: times.length,
          }),
        );
      });
    } else {
      time.setText(formatTime(ms));
      note.setText(t('Your time'));
    }
    new Menu(this, 30, this.rows());
  }

  /** The screen's rows. A subclass may add to these, or leave some out. */
  protected rows(): MenuItem[] {
    return [
      { label: t('Credits'), choose: () => this.open('Credits') },
      { label: t('Menu'), choose: () => this.toMenu() },
      shareRow(this),
      ...playtestRows(this),
    ];
  }
}
