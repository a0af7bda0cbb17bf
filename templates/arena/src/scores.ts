import { saves, Store, t } from 'tickstart';
import * as v from 'valibot';

const Result = v.object({ score: v.number(), wave: v.number(), players: v.number() });
export type Result = v.InferOutput<typeof Result>;

export const topFive = (results: Result[]): Result[] =>
  results
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, 5);

export const isSame = (a: Result, b?: Result): boolean =>
  a.score === b?.score && a.wave === b.wave && a.players === b.players;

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
