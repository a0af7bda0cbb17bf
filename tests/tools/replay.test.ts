import { spawnSync } from 'node:child_process';
import { linkSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'replays-'));
afterAll(() => rmSync(folder, { recursive: true }));

const write = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
const replay = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'tools/replay.ts', ...args], {
    encoding: 'utf8',
  });
const winning = JSON.parse(readFileSync('tests/replays/1-first-steps.replay.json', 'utf8'));
const second = JSON.parse(readFileSync('tests/engine/replay/samples/replay-v2.json', 'utf8'));
const stale = JSON.stringify({ ...winning, checksums: winning.checksums.with(0, 'other') });

test('each file that fails is named with its cause, and the exit code says so', () => {
  const huge = write('huge.json', '');
  truncateSync(huge, 2e8);
  const { status, stdout } = replay(
    write('stale.json', stale),
    write('cut.json', stale.slice(0, 99)),
    write('gone.json', JSON.stringify({ ...winning, data: { level: 'gone' }, levelHash: 'other' })),
    write('scene.json', JSON.stringify({ ...winning, scene: 'Nowhere' })),
    huge,
  );
  expect(stdout.trim().split('\n')).toEqual(
    [
      /stale.json: Diverged between ticks 0 and 60/,
      /cut.json is cut short/,
      /gone.json: There is no level "gone". There are: 1-first/,
      /scene.json: There is no scene "Nowhere"/,
      /huge.json is too large/,
      /^0 of 5 /,
    ].map((line) => expect.stringMatching(line)),
  );
  expect(status).toBe(1);
});

test('--accept takes the new result, and a byte-order mark and CRLF do no harm', () => {
  const file = write('accepted.json', stale);
  linkSync(file, `${file}.link`);
  expect(replay('--accept', file).stdout).toMatch(/^accepted/);
  // The old file was replaced and never written to, so no failure could have left it cut short.
  expect(readFileSync(`${file}.link`, 'utf8')).toBe(stale);
  const windows = write(
    'windows.json',
    `\uFEFF${JSON.stringify(JSON.parse(readFileSync(file, 'utf8')), null, 2).replaceAll('\n', '\r\n')}`,
  );
  expect(replay(file, windows)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 of 2'),
  });
});

test('--accept drops no input and changes no outcome, and says why not', () => {
  const { right, ...others } = winning.input.changes;
  const lost = JSON.parse(readFileSync('tests/replays/2-slow-down.replay.json', 'utf8'));
  const texts = {
    // With no slomo, the first saw hits.
    'short.json': JSON.stringify({ ...lost, input: { changes: { right: [1, 1] }, presses: {} } }),
    'unwon.json': JSON.stringify({
      ...second,
      ...winning,
      version: 2,
      input: { kinds: [], events: '' },
      outcome: 'won',
    }),
  };
  const files = Object.entries(texts).map(([name, text]) => write(name, text));
  const unread = { changes: { ...others, right, wave: [5, 1] }, presses: winning.input.presses };
  const kept = write('kept.json', JSON.stringify({ ...JSON.parse(stale), input: unread }));
  const { status, stdout } = replay('--accept', ...files, kept);
  expect(stdout).toMatch(/short.json: .*lost\) Not accepted: it now ends before tick 1386/);
  expect(stdout).toMatch(/unwon.json: .* Not accepted: it should end "won"/);
  expect([status, ...files.map((file) => readFileSync(file, 'utf8'))]).toEqual([
    1,
    ...Object.values(texts),
  ]);
  expect(JSON.parse(readFileSync(kept, 'utf8'))).toEqual({
    ...winning,
    input: unread,
    levelHash: expect.stringContaining(winning.levelHash),
  });
});

test('--accept takes a 0.1.0 replay that was saved in mid-run, and says what it cannot know', () => {
  const last = { tick: 100, checksum: 'other' };
  const file = write(
    'mid.json',
    JSON.stringify({ ...winning, ticks: 100, checksums: ['other'], last }),
  );
  expect(replay('--accept', file).stdout).toMatch(
    /^accepted .*100 ticks, playing\n.*If this one was a win/,
  );
  expect(replay(file).status).toBe(0);
});
