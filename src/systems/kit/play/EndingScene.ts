import { gameOptions } from '../../services/settings';
import { addText, Menu, Screen, theme, type MenuItem } from '../../services/ui';
import { asShown, formatTime, t } from '../../services/words';
import { bestMs, levels } from './progress';

export class EndingScene extends Screen {
  create(): void {
    this.addFrame(t('The end'), () => this.toMenu());
    addText(this, 0, -270, t('Thank you for playing {{title}}.', { title: t(gameOptions.TITLE) }));
    const total = addText(this, 0, -110, '', 'title', theme.color.gold);
    const note = addText(this, 0, 0, '', 'small', theme.color.muted);
    // A journey is one game, however many maps it has.
    note.setVisible(!Reflect.get(this.scene.get(gameOptions.roles.play), 'journey'));
    this.followSaves(() => {
      const times = levels().flatMap((level) => bestMs(level) ?? []);
      total.setText(formatTime(times.reduce((sum, ms) => sum + asShown(ms), 0)));
      note.setText(
        t('Your best time in {{count}} level|Your best times in {{count}} levels, added up', {
          count: times.length,
        }),
      );
    });
    new Menu(this, 130, this.rows());
  }

  protected rows(): MenuItem[] {
    return [
      { label: t('Credits'), choose: () => this.open('Credits') },
      { label: t('Menu'), choose: () => this.toMenu() },
    ];
  }
}
