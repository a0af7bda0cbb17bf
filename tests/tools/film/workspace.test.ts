import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readFolder } from '../new-game/folder.ts';

const temp = mkdtempSync(join(tmpdir(), 'workspace-'));
afterAll(() => rmSync(temp, { recursive: true }));
beforeAll(() =>
  build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: resolve('tools/film/workspace.ts'),
      outDir: join(temp, 'built'),
      rolldownOptions: { output: { entryFileNames: 'workspace.cjs', format: 'cjs' } },
    },
  }),
);

/** A process that films over an old video, and then does this. */
function film(ending) {
  const [cwd, scratch] = ['game-', 'temp-'].map((name) => mkdtempSync(join(temp, name)));
  mkdirSync(join(cwd, 'page'));
  writeFileSync(join(cwd, 'page/trailer.mp4'), 'old');
  const script = `
    const fs = require('node:fs');
    const workspace = require('../built/workspace.cjs').openWorkspace();
    fs.writeFileSync(workspace.scratch + '/frame.png', '');
    fs.writeFileSync(workspace.finished + '/cover.png', 'new');
    fs.writeFileSync(workspace.finished + '/trailer.mp4', 'new');
    ${ending}`;
  const env = { ...process.env, TMPDIR: scratch, TEMP: scratch };
  const ended = spawnSync(process.execPath, ['--eval', script], { cwd, env, encoding: 'utf8' });
  const texts = (folder) =>
    Object.entries(readFolder(folder)).map(([path, bytes]) => `${path}: ${bytes}`);
  return { ...ended, texts, page: texts(join(cwd, 'page')), left: readdirSync(scratch), scratch };
}

test('the finished files are delivered, and nothing is left', () => {
  expect(film("workspace.deliver('page')")).toMatchObject({
    status: 0,
    page: ['cover.png: new', 'trailer.mp4: new'],
    left: [],
  });
});

test('a video that cannot replace an open one is kept, and its folder is named', () => {
  const { status, stderr, page, texts, scratch } = film(`
    const { renameSync } = fs;
    fs.renameSync = (from, to) => {
      if (to.endsWith('.mp4')) throw Object.assign(new Error('EPERM'), { code: 'EPERM' });
      renameSync(from, to);
    };
    workspace.deliver('page');`);
  expect(status).toBe(1);
  expect(stderr).toMatch(/trailer\.mp4 could not be written.*open in another program/);
  expect(page).toEqual(['cover.png: new', 'trailer.mp4: old']);
  const [, kept] = /^All that was filmed is kept in (.*)/m.exec(stderr);
  expect(texts(kept)).toEqual(['cover.png: new', 'trailer.mp4: new']);
  expect(texts(scratch)).toHaveLength(2);
});

// On Windows, a signal that is sent by a program cannot be caught.
test.skipIf(process.platform === 'win32').each([
  ['SIGHUP', 129],
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('after %s nothing is left', (signal, status) => {
  const ending = `process.kill(process.pid, '${signal}'); setTimeout(() => {}, 60_000);`;
  expect(film(ending)).toMatchObject({ status, page: ['trailer.mp4: old'], left: [] });
});
