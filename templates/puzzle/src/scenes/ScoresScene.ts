import type Phaser from 'phaser';
import {
  addText,
  Button,
  fit,
  focusOf,
  Panel,
  Screen,
  ScrollList,
  shareRow,
  t,
  theme,
} from 'tickstart';
import { scores, type Result } from '../stores';

/** The top ten. After a game, it marks the `last` result. */
export class ScoresScene extends Screen {
  create({ last }: { last?: Result }): void {
    this.addFrame('', () => this.go('Menu'));
    addText(this, 0, -760, t('Top ten'), 'heading');
    const isLast = ({ seed, score }: Result): boolean =>
      seed === last?.seed && score === last.score;
    new Panel(this, 0, 0, 1040, 1280);
    const none = addText(this, 0, 0, t('No scores yet'), 'body', theme.color.muted);
    const list = new ScrollList<Result>(this, 0, 0, 1000, 1240, {
      items: [],
      rowHeight: 150,
      makeRow: (result, i) =>
        this.addRow(result, i + 1, isLast(result) ? theme.color.gold : theme.color.text),
    });
    this.followSaves(() => {
      list.setItems(scores.data.best);
      none.setVisible(scores.data.best.length === 0);
    });
    list.showRow(scores.data.best.findIndex(isLast));
    const onClick = (): void => this.go('Game', { mode: 'free' });
    const play = new Button(this, last ? -270 : 0, 780, 500, 140, { label: t('Play'), onClick });
    focusOf(this).moveTo(play);
    if (!last) return;
    const { label, choose } = shareRow(this);
    new Button(this, 270, 780, 500, 140, { label, onClick: choose });
  }

  private addRow(
    { name, score, seed, isDaily }: Result,
    place: number,
    color: number,
  ): Phaser.GameObjects.Text[] {
    const kind = isDaily ? t('Daily game, {{seed}}', { seed }) : '';
    return [
      addText(this, -430, 0, `${place}`, 'body', theme.color.muted),
      fit(addText(this, -350, isDaily ? -24 : 0, name, 'body', color), 560).setOrigin(0, 0.5),
      addText(this, -350, 30, kind, 'small', theme.color.muted).setOrigin(0, 0.5),
      addText(this, 450, 0, `${score}`, 'body', color).setOrigin(1, 0.5),
    ];
  }
}
