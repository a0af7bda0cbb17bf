import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { JSDOM } from 'jsdom';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { formatTime } from '../../../src/systems/services/words/forTools.ts';
import { copyProject } from '../../browser/project.ts';

const project = copyProject();
afterAll(() => project.remove());

const SCENE = 'src/scenes/GameScene.ts';
const read = (path) => readFileSync(join(project.root, path), 'utf8');
const lineOf = (words) =>
  read(SCENE)
    .split('\n')
    .findIndex((line) => line.includes(words)) + 1;
const node = (...args) =>
  spawnSync(process.execPath, args, {
    cwd: project.root,
    env: { ...process.env, INIT_CWD: project.root },
    encoding: 'utf8',
  });
const report = (...args) => node('tools/new-game/index.js', '--run', 'report', ...args);

let said, page, facts;
const all = (selector, within = page) => [...within.querySelectorAll(selector)];
const rows = (selector) =>
  all(`${selector} tbody tr`).map((row) => all('td', row).map((cell) => cell.textContent));

beforeAll(() => {
  project.edit('src/main.ts', '...config,', '...config, starts: { Game: [{ bonus: 1 }] },');
  project.edit(SCENE, /^/, "import { mark } from 'tickstart';\n");
  project.edit(
    SCENE,
    'extends PlayScene {',
    `extends PlayScene {
      bonus = 0;
      get score() {
        const given = this.sys.settings.data.bonus ?? this.registry.get('bonus') ?? this.bonus;
        return this.outcome === 'won' ? this.gems.found + given : undefined;
      }
      init({ hang, hog }) {
        while (hang);
        if (this.replay.playing && this.loop.seed === 'hud')
          this.scene.get('Hud').events.once('update', () => null.inTheHud);
        for (const kept = []; hog; ) kept.push(Buffer.alloc(1e8, 1));
        const tick = () => {
          if (this.loop.tick === 10) mark(this, '<b>ten</b>');
          if (this.level.name[0] === '2' && this.loop.tick === 60) this.lose();
          if (this.level.name[0] === '3' && this.actions.held('up')) throw new Error('planted ' + this.loop.seed);
        };
        this.events.on('update', tick).once('shutdown', () => this.events.off('update', tick));
      }`,
  );
  cpSync('tests/tools/report/sent.ts', join(project.root, 'tests/tools/report/sent.ts'));
  cpSync('tests/replays/1-first-steps.replay.json', join(project.root, 'win.json'));
  const write = `import { importWithVite } from './tools/headless/vite.ts';
    await (await importWithVite('/tests/tools/report/sent.ts')).writeAll();
    process.exit();`;
  expect(node('--import', 'tsx', '--input-type=module', '-e', write)).toMatchObject({
    stderr: '',
    status: 0,
  });
  facts = JSON.parse(read('facts.json'));

  mkdirSync(join(project.root, 'release/report/runs'), { recursive: true });
  for (const name of ['0123456789ab.replay.json', 'mine.txt'])
    writeFileSync(join(project.root, 'release/report/runs', name), '');
  const { status, stdout, stderr } = report(
    '--timeout',
    '20',
    '--port',
    '4000',
    'sent',
    'sent/bad/cut.json',
    'lost*.txt',
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  said = stdout;
  page = new JSDOM(read('release/report/index.html')).window.document;
}, 900_000);

test('each attempt counts once, however often and in whichever form it comes', () => {
  // Ann's two attempts, five other honest runs, eight cheats, and three that do not hold.
  expect(said).toContain('18 runs by 17 players. 3 no longer hold. Left out: 4 repeats.');
  expect(
    rows('#levels').map(([name, , reached, won, attempts]) => [name[0], reached, won, attempts]),
  ).toEqual([
    ['1', '9', expect.any(String), '10'],
    ['2', '1', '0', '1'],
    ['3', '2', '0', '2'],
    ['4', '2', '0', '2'],
    ['5', '0', '0', '0'],
  ]);
});

test('times and scores are those that the game shows, with a table for each start', () => {
  const [time, score] = [formatTime(facts.winMs), facts.score];
  expect(
    rows('#level-0 .results')
      .map((row) => row.slice(1))
      .sort(),
  ).toEqual([
    [`${score}`, time, 'won', 'sent/cheats/harmless.txt'],
    [`${score}`, time, 'won', 'sent/honest/comments.html, code 2, attempt 2'],
    [`${score + 1}`, time, 'won', 'sent/cheats/offered.txt'],
  ]);
  expect(
    all('#level-0 .results code')
      .map((it) => it.textContent)
      .sort(),
  ).toEqual(['', '{"bonus":1}']);
});

test.each([
  ['rate', 'another tick rate: 61'],
  ['data', 'does not offer: {"bonus":500}'],
  ['field', 'without what it brought from earlier play (.*Game fields'],
  ['registry', 'without what it brought from earlier play (.*registry'],
  ['order', 'the order "slomo" at tick 3'],
  ['stick', 'further than it goes'],
])('a cheat by %s is listed apart', (name, why) => {
  const row = rows('#apart').find(([run]) => run === `sent/cheats/${name}.txt`);
  expect(row[1]).toMatch(new RegExp(why.replace(/[({}]/g, '\\$&')));
});

test('a crash is listed once with its line, and one that only its player saw says so', () => {
  const [planted, unseen, inHud, ...others] = all('.crash').map((it) => it.textContent);
  expect(planted).toContain(`2 times ${SCENE}:${lineOf('planted')} Error: planted`);
  expect(planted).not.toContain('did not happen again');
  expect(unseen).toMatch(/1 time.*onerror.*did not happen again in Node/s);
  expect(inHud).toContain(`1 time ${SCENE}:${lineOf('inTheHud')} TypeError`);
  expect(others).toEqual([]);
});

test('each mark lies on its map, and links to its run and tick', () => {
  const titles = (level, kind) =>
    all(`#level-${level} .map .${kind} title`).map((it) => it.textContent);
  expect(titles(1, 'died')).toEqual(['Died: sent/honest/death.txt, tick 60']);
  expect(titles(1, 'left')).toEqual([]);
  expect(titles(0, 'still').filter((it) => it.includes('honest'))).toEqual([
    expect.stringMatching(/^Stood still for 7 s: .*code 2, attempt 1/),
  ]);
  expect(titles(0, 'left')).toContain(
    'Gave up: sent/honest/comments.html, code 2, attempt 1, tick 440',
  );
  expect(titles(2, 'crashed')).toHaveLength(2);
  expect(titles(1, 'own')).toEqual(['<b>ten</b>: sent/honest/death.txt, tick 10']);
  expect(rows('#events')).toEqual([['<b>ten</b>', '10', '11', '11']]);

  const link = new URL(page.querySelector('#level-1 .map .died a').getAttribute('href'));
  expect([link.origin, link.searchParams.get('tick')]).toEqual(['http://localhost:4000', '60']);
  const file = `release/report/runs/${link.searchParams.get('run')}.replay.json`;
  expect(JSON.parse(read(file)).seed).toBe('death');
});

test('a map has its picture, and a path for each run', async () => {
  expect(all('#level-0 .paths path')).toHaveLength(10);
  const address = page.querySelector('#level-0 .map image').getAttribute('href');
  const { entropy } = await sharp(Buffer.from(address.split(',')[1], 'base64')).stats();
  expect(entropy).toBeGreaterThan(1);
});

test('what no longer holds, hangs or cannot be read is named, and stops nothing', () => {
  expect(rows('#stale').filter((row) => row.length === 3)).toEqual([
    ['sent/bad/hang.txt', 'unknown', 'It hangs for more than 20 s.'],
    ['sent/bad/memory.txt', 'unknown', 'It uses up the memory.'],
    ['sent/bad/old.json', expect.stringContaining('0.9 <img'), expect.stringContaining('Diverged')],
  ]);
  expect(rows('#unread')).toEqual([
    ['lost*.txt', 'There is no such file. Name the folder, with no *.'],
    ['sent/bad/cut.json', 'It is cut short or damaged.'],
    ['sent/bad/foreign.json', expect.stringContaining('from another game')],
    ['sent/bad/noise.png', 'It holds no replay and no code.'],
    ['sent/honest/comments.html, code 4', 'That code is cut short. Copy all of it.'],
  ]);
});

test("players' text stays text, and the page fetches nothing", () => {
  expect(all('img, script, link, b:not(.bar b)')).toEqual([]);
  expect(said).toContain('\\u001b[2J');
  expect(said).not.toContain('\u001b');
  expect(all('image').every((it) => it.getAttribute('href').startsWith('data:'))).toBe(true);
});

test('it removes the runs of the last report, and no other file', () => {
  const kept = readdirSync(join(project.root, 'release/report/runs'));
  expect(kept).toContain('mine.txt');
  expect(kept).not.toContain('0123456789ab.replay.json');
});

test('with nothing to report, it fails and keeps the last page', () => {
  expect(report()).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage') });
  expect(report('--timeout', 'soon', 'sent')).toMatchObject({ status: 2 });
  project.edit('src/main.ts', /^/, "throw new Error('half-written');\n");
  expect(report('sent')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/does not start.*half-written/),
  });
  expect(existsSync(join(project.root, 'release/report/index.html'))).toBe(true);
});
