import type Phaser from 'phaser';
import { addText, Button, focusOf, Panel, Screen, shareRow, t, theme } from 'tickstart';
import { isSame, scores, topFive, type Result } from '../scores';

/** The table of best scores. After a game, it opens over it with the `last` result. */
export class ScoresScene extends Screen {
  create({ last }: { last?: Result }): void {
    const toMenu = (): void => this.go('Menu');
    this.addFrame(last ? t('Game over') : t('Best scores'), toMenu);
    if (last) {
      const summary = t('{{score}} points, in wave {{wave}}', last);
      addText(this, 0, -315, summary, 'body', theme.color.gold);
    }
    new Panel(this, 0, -20, 1060, 460);
    const table = this.add.container(0, -20);
    this.followSaves(() => table.removeAll(true).add(this.addRows(last)));

    const again = new Button(this, -275, 285, 510, 110, {
      label: last ? t('Play again') : t('Play'),
      onClick: () => this.go('Game', { players: last?.players }),
    });
    new Button(this, 275, 285, 510, 110, { label: t('Menu'), onClick: toMenu });
    if (last) {
      const { label, choose } = shareRow(this);
      new Button(this, 0, 395, 1060, 80, { label, onClick: choose });
    }
    focusOf(this).moveTo(again);
  }

  private addRows(last?: Result): Phaser.GameObjects.Text[] {
    const { gold, muted, text } = theme.color;
    const best = topFive(scores.data.best);
    if (best.length === 0) return [addText(this, 0, 0, t('No scores yet'), 'body', muted)];

    const place = best.findLastIndex((result) => isSame(result, last));
    return best.flatMap(({ score, wave, players }, i) => {
      const who = t('{{count}} player|{{count}} players', { count: players });
      const y = 82 * (i - 2);
      const color = i === place ? gold : text;
      return [
        addText(this, -460, y, `${i + 1}`, 'body', muted),
        addText(this, -190, y, `${score}`, 'body', color).setOrigin(1, 0.5),
        addText(this, -80, y, t('Wave {{wave}}', { wave }), 'body', color).setOrigin(0, 0.5),
        addText(this, 480, y, who, 'body', color).setOrigin(1, 0.5),
      ];
    });
  }
}
