// The dev server as a phone sees it: from another address, at a name that is no secure context.
import { existsSync, readFileSync } from 'node:fs';
import { createLogger } from 'vite';
import { afterAll, afterEach, expect, test } from 'vitest';
import { keyboard } from './devices.ts';
import { launchQuick } from './launch.ts';
import { moves, Player } from './player.ts';
import { copyProject } from './project.ts';

// A call to this address comes from 127.0.0.1, so the server takes it for another machine's.
const HOST = '127.0.0.2';
const terminal = [];
const print = (text) => terminal.push(text);
const logger = { ...createLogger('silent'), error: print, warn: print };
const winningRun = JSON.parse(readFileSync('tests/replays/1-first-steps.replay.json', 'utf8'));
const project = copyProject();
const { port } = new URL(await project.serve({ host: HOST, allowedHosts: ['desk.test'] }, logger));
const browser = await launchQuick([`--host-resolver-rules=MAP desk.test ${HOST}`]);
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  terminal.length = 0;
});
afterAll(() => Promise.all([browser.close(), project.remove()]));

async function open(query, first) {
  const phone = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
  return Player.open(await browser.newPage(phone), `http://desk.test:${port}/${query}`, first);
}

const lineOf = (path, words) =>
  readFileSync(`${project.root}/${path}`, 'utf8').split(words)[0].split('\n').length;

test('with no secure context, the game plays, sounds, shares, replays, saves and exports', async () => {
  const player = await open('', 'Intro');
  const { page } = player;
  expect(
    await player.read(() => [isSecureContext, crypto.subtle, navigator.clipboard, navigator.locks]),
  ).toEqual([false, undefined, undefined, undefined]);

  await page.touchscreen.tap(400, 200);
  await player.reach('Menu');
  await player.until(() => Boolean(window.game.sound.get('menu')?.source));

  await player.startLevel();
  await player.read(() => {
    const scene = window.game.scene.keys.Game;
    scene.events.once('create', () => (scene.loop.paused = true));
    scene.scene.restart();
  });
  await player.step();
  const keys = await keyboard(player);
  for (const { ticks, held } of moves(winningRun)) {
    await keys.hold(held);
    await player.read((ticks) => window.game.scene.keys.Game.loop.advance(ticks), ticks);
  }
  await keys.hold([]);
  await player.read(() => void (window.game.scene.keys.Game.loop.paused = false));
  await player.reach('Complete');

  await player.step(1000);
  await keys.choose('Share this run'); // with no clipboard, the code is shown instead
  expect(await player.until(() => document.querySelector('textarea')?.value)).toMatch(/\S{40}/);
  await player.step(500);
  await player.read(() => window.menu().items[0].choose());
  await player.reach('Complete');

  await player.read(() => {
    const { replay } = window.game.scene.keys.Game;
    replay.play(replay.recording());
  });
  await player.until(() => window.game.scene.keys.Game.replay.playing);
  const played = await player.read(() => {
    const scene = window.game.scene.keys.Game;
    scene.replay.fastForward(5000);
    return [scene.outcome, scene.replay.divergence];
  });
  expect(played).toEqual(['won', '']);

  await page.goto(`http://desk.test:${port}/?scene=Settings`);
  await player.reach('Settings');
  const download = page.waitForEvent('download');
  await player.read(() => {
    const row = window.menu().items.find(({ label }) => label === 'Save progress to a file');
    row.choose();
  });
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('1-first-steps');
  expect([player.errors, terminal]).toEqual([[], []]);
});

test('an exception and a rejection show in the terminal, once, with their line', async () => {
  const path = 'src/entities/Player.ts';
  project.edit(
    path,
    /$/,
    `
interface Padding {
  soThatTheServedLinesDiffer: true;
}
Object.assign(window, {
  crash(): void {
    throw new RangeError('dizzy \\x1b[2J\\r\\x07宝');
  },
  async refuse(): Promise<void> {
    await null;
    JSON.parse('{');
  },
});
`,
  );
  const player = await open('?level=1-first-steps', 'Game');
  await player.read(() => {
    for (const act of [window.crash, window.crash, window.refuse]) setTimeout(act);
  });
  await expect.poll(() => terminal.length).toBe(2);
  expect(terminal).toEqual([
    'Exception on 127.0.0.1: RangeError: dizzy \\u001b[2J\\u000d\\u0007宝\n' +
      `  at ${path}:${lineOf(path, 'dizzy')}`,
    expect.stringMatching(
      `^Unhandled rejection on 127.0.0.1: SyntaxError: .*\n  at ${path}:${lineOf(path, 'JSON.parse')}$`,
    ),
  ]);

  await player.read(() => void setTimeout(() => Promise.reject({ code: 7 })));
  await expect.poll(() => terminal[2]).toBe('Unhandled rejection on 127.0.0.1: {"code":7}');
});

test('so does a fault that keeps every module of the game from running', async () => {
  const path = 'src/entities/Saw.ts';
  project.edit(path, /^/, "\n\nimport { Nobody } from './Player';\nconsole.log(Nobody);\n");
  await open('', null);
  await expect
    .poll(() => terminal)
    .toEqual([expect.stringMatching(`^Exception on .*'Nobody'\n  at ${path}:3$`)]);
  project.edit(path, /^[^]*?log\(Nobody\);\n/, '');
});

test('whatever a page sends, the server carries on and prints only plain text', async () => {
  const player = await open('', 'Intro');
  await player.read(`import('/@vite/client').then(({ createHotContext }) => {
    const hot = createHotContext('/test');
    for (const event of ['fault:print', 'fault:locate', 'assets:can-swap'])
      for (const data of [undefined, null, 7, { toString: 1 }, '/src/%:0:0']) hot.send(event, data);
    hot.send('assets:warn', { toString: 1 });
    hot.send('assets:warn', 'a\\x1b]0;title\\x07\\nb');
    hot.send('fault:print', { kind: 'Exception', message: 'x'.repeat(1e5), stack: '/src/main.ts:0:0' });
  })`);
  await expect
    .poll(() => terminal)
    .toEqual([
      '{"toString":1}',
      'a\\u001b]0;title\\u0007\n  b',
      `Exception on 127.0.0.1: ${'x'.repeat(2000)}…`,
    ]);
});

test('another device cannot write tuning.json, and is told so', async () => {
  const player = await open('', 'Intro');
  await player.read(`import('/@vite/client').then(({ createHotContext }) => {
    const hot = createHotContext('/test');
    hot.send('tuning:declare', { name: 'any.number', inCode: 1, min: 0, max: 9 });
    hot.send('tuning:keep', { name: 'any.number', value: 2 });
  })`);
  const refusal = 'Only the computer that runs the server may save tuning.';
  await player.until((words) => document.body.textContent.includes(words), refusal);
  expect(terminal[0]).toBe(`The change was not kept. ${refusal}`);
  expect(existsSync(`${project.root}/tuning.json`)).toBe(false);
});
