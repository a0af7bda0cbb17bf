import { saves, Store, t } from 'tickstart';
import * as v from 'valibot';

export type Mode = 'free' | 'daily';
export type Result = v.InferOutput<typeof Result>;

const Grid = v.array(v.array(v.number()));
const State = v.object({
  seed: v.string(),
  board: Grid,
  tray: v.array(Grid),
  deals: v.number(),
  score: v.number(),
  streak: v.number(),
  misses: v.number(),
  undos: v.number(),
});
const Result = v.object({
  name: v.string(),
  score: v.number(),
  seed: v.string(),
  isDaily: v.boolean(),
});

/** Each game in progress, as its last few states with the newest first. It is empty until a move is made. */
export const games = new Store(
  saves,
  'games',
  { free: v.optional(v.array(State), []), daily: v.optional(v.array(State), []) },
  {
    describe: ({ free, daily }) => ({
      [t('Game in progress')]: t('Score {{score}}', { score: free[0]?.score ?? 0 }),
      [t('Daily game')]: t('Score {{score}}', { score: daily[0]?.score ?? 0 }),
    }),
  },
);

export const scores = new Store(
  saves,
  'scores',
  { best: v.optional(v.array(Result), []), lastName: v.optional(v.string(), '') },
  {
    describe: ({ best }) => ({
      [t('Top ten')]: best.map(({ name, score }) => `${name} ${score}`).join(', '),
    }),
    join: {
      best: (held, arrived) => topTen([...held, ...arrived]),
      lastName: (_held, name) => name,
    },
  },
);

/** A result that comes twice, as from a progress file, counts once. */
export function topTen(results: Result[]): Result[] {
  const distinct = new Map(results.map((it) => [`${it.seed} ${it.score} ${it.name}`, it]));
  return [...distinct.values()].sort((a, b) => b.score - a.score).slice(0, 10);
}
