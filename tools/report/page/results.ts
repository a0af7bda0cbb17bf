// The tables of times and scores.
import { formatTime } from '../../../src/systems/services/words/forTools.ts';
import type { Run, Stint } from '../findings.ts';
import { groupBy } from '../repeats.ts';
import { isResult, type LevelTally, type Result } from '../tally.ts';
import { markup, table, type Html } from './html.ts';
import type { Links } from './links.ts';

const ENDINGS: Record<Stint['outcome'], string> = {
  won: 'won',
  lost: 'lost',
  left: 'gave up',
  ended: 'ended',
  crashed: 'crashed',
};

const hasWon = ({ outcome }: Stint): number => Number(outcome === 'won');

/** Wins come first. Then the better score, and then the shorter time. */
const byRank = (a: Result, b: Result): number =>
  hasWon(b) - hasWon(a) || (b.merit ?? 0) - (a.merit ?? 0) || a.ms - b.ms;

/** One table for each of the game's `starts`. */
export function renderResults({ results }: LevelTally, links: Links): Html[] {
  const ranked = results.filter(({ run }) => !run.doubt).sort(byRank);
  const hasScores = ranked.some(({ score }) => score !== undefined);
  const heads = ['#', ...(hasScores ? ['Score'] : []), 'Time', 'Ending', 'Run'];
  return [...groupBy(ranked, ({ run }) => run.variant ?? '')].map(([variant, some]) => {
    const rows = some.map(({ score, ms, outcome, run }, n) => [
      n + 1,
      ...(hasScores ? [score] : []),
      formatTime(ms),
      ENDINGS[outcome],
      links.toRun(run),
    ]);
    return markup`<div class="results"><h3>${hasScores ? 'Scores and times' : 'Times'} <code>${variant}</code></h3>${table(heads, rows)}</div>`;
  });
}

export function renderApart(runs: Run[], links: Links): Html {
  const describe = ({ level, outcome, ms, score }: Stint): Html =>
    markup`<div>${level}: ${ENDINGS[outcome]} in ${formatTime(ms)}${score !== undefined && `, score ${score}`}</div>`;
  const rows = runs.map((run) => [
    links.toRun(run),
    run.doubt,
    run.stints.filter(isResult).map(describe),
  ]);
  return markup`<p class="note">These runs count as attempts and wins, and are on the maps. Their times and scores are in no other table.
Being here does not mean that a player cheated. If your menus give some start data, list it under <code>starts</code> in <code>createGame</code>.</p>
${table(['Run', 'Why', 'Result'], rows)}`;
}

export const LIMITS = markup`<p>Every time and score here was worked out by playing the run again. None was read from the run.
A time is the ticks that were played, so a pause costs nothing.</p>
<p><strong>This cannot tell a bot from a person, or a slowed game from one at full speed.</strong> It cannot tell who played a run,
whether they rewound and tried again, or whether they chose their random seed or the date.
It takes a run's word for what the browser told the game, and for the answers that plain scenes gave it.</p>`;
