import Phaser from 'phaser';
import {
  addHint,
  addText,
  Button,
  focusable,
  image,
  t,
  theme,
  tooltip,
  type FixedStepScene,
} from 'tickstart';
import { MOST_UNDOS, STAR, type State } from '../rules';
import { scores } from '../stores';

/** What stands above the board and below the tray. */
export class Hud {
  readonly undoButton: Button;
  private readonly score: Phaser.GameObjects.Text;
  private readonly best: Phaser.GameObjects.Text;
  private readonly news: Phaser.GameObjects.Text;
  private readonly stars: Phaser.GameObjects.Image[] = [];

  constructor(scene: FixedStepScene, onUndo: () => void) {
    this.best = addText(scene, 0, -980, '', 'small', theme.color.muted);
    this.score = addText(scene, 0, -880, '', 'title');
    this.news = addText(scene, 0, -765, '', 'small', theme.color.gold);
    this.undoButton = new Button(scene, -220, 900, 400, 132, { label: t('Undo'), onClick: onUndo });
    for (let i = 0; i < MOST_UNDOS; i++)
      this.stars.push(scene.add.image(110 + 120 * i, 900, image('tiles'), STAR).setScale(0.8));
    const help = t('Each star is one undo. Clear a star on the board to earn another.');
    tooltip(focusable(scene.add.zone(230, 900, 380, 132), { label: t('Stars') }), help);
    addHint(scene, 0, 1000, () =>
      scene.controls.device === 'touch' ? '' : t('{confirm}: pick up, put down      {undo}: undo'),
    );
  }

  show({ score, streak, undos, seed }: State, isDaily: boolean): void {
    const best = Math.max(scores.data.best[0]?.score ?? 0, score);
    this.best.setText(isDaily ? t('Daily game, {{seed}}', { seed }) : t('Best {{best}}', { best }));
    this.score.setText(`${score}`);
    if (score === 0) this.news.setText(t('Drag the pieces to fill rows and columns'));
    else this.news.setText(streak > 0 ? t('Next clear ×{{times}}', { times: streak + 1 }) : '');
    this.stars.forEach((star, i) => star.setAlpha(i < undos ? 1 : 0.15));
  }
}
