// The page is one file, with no script and nothing to fetch.
import { readFileSync } from 'node:fs';
import { formatTime } from '../../../src/systems/services/words/forTools.ts';
import type { Run } from '../findings.ts';
import type { Report } from '../gather.ts';
import { groupBy } from '../repeats.ts';
import {
  counted,
  countPlayers,
  crashesOf,
  describeTotals,
  type CrashTally,
  type LevelTally,
} from '../tally.ts';
import { folded, Html, markup, table, type Content } from './html.ts';
import { Links } from './links.ts';
import { renderMap, SHAPES } from './map.ts';
import { LIMITS, renderApart, renderResults } from './results.ts';

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

export function renderPage(report: Report, port: number): string {
  const { about, runs, problems, levels } = report;
  const links = new Links(port);
  const style = new Html(readFileSync(new URL('style.css', import.meta.url), 'utf8'));
  const crashes = crashesOf(runs);
  const apart = runs.filter(({ doubt }) => doubt);
  const stale = runs.filter(({ failure }) => failure);
  const unread = problems.map(({ source, why }) => [source, why]);

  const sections: [id: string, title: string, count: number, content: Content][] = [
    ['crashes', 'Crashes', crashes.length, crashes.map((crash) => renderCrash(crash, links))],
    ['apart', 'Listed apart', apart.length, renderApart(apart, links)],
    ['stale', 'Runs that no longer hold', stale.length, renderStale(stale, links)],
    ['unread', 'Could not be read', unread.length, table(['Where', 'Why'], unread)],
  ];
  const present = sections.filter(([, , count]) => count > 0);
  const [first, last] = [true, false].map((isFirst) =>
    present
      .filter(([id]) => (id === 'crashes') === isFirst)
      .map(
        ([id, title, , content]) =>
          markup`<section id="${id}"><h2>${title}</h2>${content}</section>`,
      ),
  );

  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${about.title}: report</title>
<style>${style}</style>
${SHAPES}
<header>
<h1>${about.title}</h1>
<p>${describeTotals(report)} <span class="note">With <code>npm run dev</code> going, click any mark to see that moment.</span></p>
<nav>${present.map(([id, title, count]) => markup`<a href="#${id}">${title}: ${count}</a>`)}<a href="#limits">What this cannot tell</a></nav>
</header>
<section id="levels">${renderFunnel(levels)}</section>
${first}
${renderEvents(runs)}
${levels.map((level, n) => level.reached > 0 && renderLevel(level, n, report, links))}
${last}
<section id="limits"><h2>What this cannot tell</h2>${LIMITS}
<p>A playtest counts as one player. Nothing says whose a single run is, so each counts as another player.</p></section>
</html>
`.text;
}

function renderFunnel(levels: LevelTally[]): Html {
  const most = Math.max(1, ...levels.map(({ reached }) => reached));
  const share = (count: number): string => `width: ${((100 * count) / most).toFixed(1)}%`;
  const time = (ms?: number): string => (ms === undefined ? '' : formatTime(ms));
  const rows = levels.map(({ name, reached, won, attempts, winMs }, n) => [
    reached > 0 ? markup`<a href="#level-${n}">${name}</a>` : name,
    markup`<div class="bar"><i style="${share(reached)}"></i><b style="${share(won)}"></b></div>`,
    reached,
    won,
    attempts,
    reached > 0 && (attempts / reached).toFixed(1),
    time(winMs[0]),
    time(median(winMs)),
  ]);
  const heads = ['Level', '', 'Reached', 'Won', 'Attempts', 'Each', 'Best time', 'Median time'];
  return table(heads, rows, 40);
}

function median(sorted: number[]): number | undefined {
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0
    ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2
    : undefined;
}

function renderLevel(level: LevelTally, n: number, report: Report, links: Links): Html {
  const maps = level.maps.map((map) => [
    level.maps.length > 1 &&
      markup`<h3>${map.name} <span class="note">${counted(map.players, 'player')}</span></h3>`,
    renderMap(map, report, links),
  ]);
  return markup`<section id="level-${n}"><h2>${level.name}</h2>${maps}${renderResults(level, links)}</section>\n`;
}

function renderCrash({ message, place, runs }: CrashTally, links: Links): Html {
  const isRepeated = ({ crash }: Run): boolean =>
    !!crash && (place ? crash.place === place : crash.message === message);
  const unrepeated = runs.filter((run) => !isRepeated(run)).length;
  const rows = runs.map((run) => [
    links.toMoment(run, isRepeated(run) ? run.crash!.tick : run.ticks),
    versionOf(run),
    isRepeated(run) ? 'Yes' : 'No',
  ]);
  return markup`<div class="crash">
<p><strong>${counted(runs.length, 'time')}</strong> ${place && markup`<code>${place}</code>`} <samp>${message}</samp></p>
${unrepeated > 0 && markup`<p class="note">Players reported ${unrepeated} that did not happen again in Node. It may be mended since, or need a browser.</p>`}
${folded(`List ${counted(runs.length, 'run')}`, table(['Run', 'Version', 'Happens in Node'], rows, Infinity))}
</div>`;
}

function renderEvents(runs: Run[]): Html | false {
  const all = runs.flatMap((run) => run.events.map(([name, count]) => ({ name, count, run })));
  const rows = [...groupBy(all, ({ name }) => name)]
    .map(([name, some]) => ({
      name,
      times: some.reduce((sum, { count }) => sum + count, 0),
      players: countPlayers(some.map(({ run }) => run)),
      runs: some.length,
    }))
    .sort((a, b) => b.players - a.players || b.times - a.times)
    .map(({ name, players, runs, times }) => [name, players, runs, times]);
  const heads = ['Mark', 'Players', 'Runs', 'Times'];
  return (
    rows.length > 0 &&
    markup`<section id="events"><h2>Your marks</h2>${table(heads, rows)}</section>`
  );
}

function renderStale(runs: Run[], links: Links): Html {
  const versions = [...groupBy(runs, versionOf)].map(([version, some]) => [version, some.length]);
  const rows = runs.map((run) => [links.toRun(run), versionOf(run), run.failure]);
  return markup`<p class="note">These do not play as they were recorded, so they are on no map and in no count of a level.
To see what happened in them, check out the version that made them, and run the report there.</p>
${table(['Version', 'Runs'], versions)}${table(['Run', 'Version', 'Why'], rows)}`;
}

const versionOf = ({ build }: Run): string => build || 'unknown';
