import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { embedSize, packZip, readZip } from '../../../tools/itch/release.ts';
import { project } from './project.ts';

const ZIP = 'release/my-game-1.2.3.zip';

test('packs the build without system clutter, and prints the size and embed settings', () => {
  const { root, write, run } = project({ name: '@me/my-game' });
  write('dist/assets/звук 1.ogg', 'sound');
  write('dist/assets/.DS_Store', '');
  write('dist/Thumbs.db', '');
  const { status, stdout } = run('zip');

  expect(status).toBe(0);
  expect(stdout).toContain(`${ZIP}: 1 KB, 3 files`);
  expect(stdout).toContain('960 × 540');
  const files = readZip(join(root, ZIP));
  expect([...files.keys()]).toEqual(['assets/game.js', 'assets/звук 1.ogg', 'index.html']);
  expect(new TextDecoder().decode(files.get('assets/game.js'))).toBe('play()');
});

test('gives the same bytes whatever the time zone and the dates of the files', () => {
  const { root, run } = project();
  const zips = ['UTC', 'Pacific/Kiritimati', 'America/St_Johns'].map((TZ, index) => {
    utimesSync(join(root, 'dist/index.html'), 1e9, 1e9 + index * 1e6);
    expect(run('zip', [], { TZ }).status).toBe(0);
    return readFileSync(join(root, ZIP), 'hex');
  });
  expect(new Set(zips).size).toBe(1);
});

test('gives the same bytes whatever order the files are listed in', () => {
  const files = ['b', 'a', 'C'].map((name) => [name, Buffer.from(name)] as const);
  expect(packZip(new Map(files))).toEqual(packZip(new Map(files.toReversed())));
});

// A limit on the size of files stands in for the disk, and Windows has none.
test.skipIf(process.platform === 'win32')('keeps the last zip when the disk fills up', () => {
  const { root, write, run } = project();
  run('zip');
  const before = readFileSync(join(root, ZIP), 'hex');
  write('dist/assets/noise.txt', randomBytes(3e6).toString('base64'));

  const { status, stderr } = spawnSync('ulimit -f 2000 && npm run zip', {
    cwd: root,
    shell: true,
    encoding: 'utf8',
  });
  expect(stderr).toContain(`${ZIP} could not be written, and is as it was. (EFBIG`);
  expect(status).toBe(1);
  expect(readFileSync(join(root, ZIP), 'hex')).toBe(before);
  expect(readdirSync(join(root, 'release'))).toHaveLength(1);
});

test('refuses an oversized file, and a broken link, without writing a zip', () => {
  const { root, write, run } = project();
  write('dist/film.mp4', '');
  truncateSync(join(root, 'dist/film.mp4'), 201 * 1024 * 1024);
  expect(run('zip')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/film.mp4.*200 MB/),
  });

  write('dist/film.mp4', '');
  write('dist/index.html', '<script src="/assets/game.js"></script>');
  expect(run('zip')).toMatchObject({ status: 1, stderr: expect.stringMatching(/html.*absolute/) });
  expect(existsSync(join(root, 'release'))).toBe(false);
});

test.each([
  [1920, 1080, 960, 540],
  [1080, 1920, 405, 720],
  [640, 360, 640, 360],
  [320, 180, 960, 540],
])('a %i×%i canvas is embedded at %i×%i', (width, height, ...embed) => {
  expect(Object.values(embedSize({ width, height }))).toEqual(embed);
});

test("a clone that has become another game is refused the demo's id, and told what to write", () => {
  const { write, run } = project();
  const zip = (title, level, id = 'tickstart-squares-journey') => {
    write(
      'src/config.ts',
      `export const TITLE = "${title}", GAME_ID = '${id}', CANVAS = { width: 16, height: 9 };`,
    );
    write(`dist/assets/levels/${level}.json`, '{}');
    return run('zip');
  };
  expect(zip("Square's Journey", '1-moon').status).toBe(1);
  expect(zip("Square's Journey", '1-first-steps').status).toBe(0);
  expect(zip('Moon Cat', '1-moon')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /GAME_ID = 'moon-cat-\w{8}';\n.*FORMER_GAME_ID = 'tickstart-squares-journey'/,
    ),
  });
  expect(zip('Moon Cat', '1-moon', 'moon-cat-1').status).toBe(0);
});
