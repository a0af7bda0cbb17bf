import type Phaser from 'phaser';
import { addText, Menu, saves, Screen, Store, t, theme } from 'tickstart';
import * as v from 'valibot';

const Result = v.object({ score: v.number(), wave: v.number(), players: v.number() });
export type Result = v.InferOutput<typeof Result>;

const topFive = (results: Result[]): Result[] =>
  results.sort((a, b) => b.score - a.score).slice(0, 5);
const isSame = (a: Result, b?: Result): boolean => JSON.stringify(a) === JSON.stringify(b);

export const scores = new Store(
  saves,
  'scores',
  { best: v.optional(v.array(Result), []) },
  {
    describe: ({ best }) =>
      Object.fromEntries(best.map(({ score }, i) => [`${t('Best scores')} ${i + 1}`, `${score}`])),
    // A progress file's scores join those that are here.
    join: {
      best: (held, arrived) =>
        topFive([...held, ...arrived.filter((one) => !held.some((it) => isSame(it, one)))]),
    },
  },
);

/** `earlier` is what the same game has recorded before, which this replaces. */
export function recordScore(result: Result, earlier?: Result): void {
  scores.update((data) => {
    const at = data.best.findIndex((entry) => isSame(entry, earlier));
    const others = data.best.filter((_entry, i) => i !== at);
    data.best = topFive([...others, result]);
  });
}

/** The table of best scores. After a game, it opens over it with the `last` result. */
export class ScoresScene extends Screen {
  create({ last }: { last?: Result }): void {
    this.addFrame(last ? t('Game over') : t('Best scores'), () => this.go('Menu'));
    if (last) addText(this, 0, -310, t('Score {{score}}', last), 'body', theme.color.gold);
    const table = this.add.container();
    this.followSaves(() => table.removeAll(true).add(this.addScores(last)));

    const again = (): void => this.go('Game', { players: last?.players });
    new Menu(this, 180, [
      { label: last ? t('Play again') : t('Play'), choose: again },
      { label: t('Menu'), choose: () => this.go('Menu') },
    ]);
  }

  private addScores(last?: Result): Phaser.GameObjects.Text[] {
    const { gold, muted, text } = theme.color;
    const { best } = scores.data;
    if (best.length === 0) return [addText(this, 0, -100, t('No scores yet'), 'body', muted)];

    const place = best.findLastIndex(({ score }) => score === last?.score);
    return best.flatMap(({ score, wave, players }, i) => {
      const who = t('{{count}} player|{{count}} players', { count: players });
      const [y, color] = [-200 + 70 * i, i === place ? gold : text];
      return [
        addText(this, -460, y, `${i + 1}.  ${score}`, 'body', color).setOrigin(0, 0.5),
        addText(this, 0, y, t('Wave {{wave}}', { wave }), 'body', color),
        addText(this, 460, y, who, 'body', color).setOrigin(1, 0.5),
      ];
    });
  }
}
