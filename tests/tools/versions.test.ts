import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { subset } from 'semver';
import { resolveConfig } from 'vite';
import { expect, test } from 'vitest';
import { TESTED } from '../../src/systems/engine/patches/tested.ts';
import { parse, readFiles, ROOT } from '../../tools/new-game/files.js';
import { gameFiles } from '../../tools/new-game/game.js';
import { phaser } from '../../tools/vite/phaser.ts';

const make = (phaser) =>
  gameFiles({ folder: 'game', template: 'blank', phaser, packed: ['vendor/a.tgz', Buffer.of()] });

test('the versions that a game may have are those that are tested', () => {
  const { peerDependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(peerDependencies.phaser.split(' || ')).toEqual(TESTED);
  expect([devDependencies.phaser, devDependencies.phaser4.split('@')[1]]).toEqual(TESTED);
  expect(
    [undefined, '4', '4.3'].map((it) => parse(make(it), 'package.json').dependencies.phaser),
  ).toEqual(['3.90.0', '4.3.0', '4.3.0']);
  for (const other of ['2', '4.1', '3.9', ''])
    expect(() => make(other)).toThrow('tested on 3.90.0 and 4.3.0');
});

test('every package here runs on each Node that Tickstart and its games say they run on', () => {
  const { node } = JSON.parse(readFileSync('package.json', 'utf8')).engines;
  expect(parse(make(), 'package.json').engines.node).toBe(node);
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const narrower = Object.entries(packages).filter(
    // An optional package is a binary for one system, and npm passes over one that does not suit.
    ([, { engines, optional }]) => !optional && !subset(node, engines?.node ?? '*'),
  );
  expect(narrower.map(([path, { engines }]) => `${path}: ${engines.node}`)).toEqual([]);
});

test('the versions that Tickstart is developed with are within its peer ranges', () => {
  const { peerDependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const [name, range] of Object.entries(peerDependencies))
    expect(subset(devDependencies[name], range), name).toBe(true);
});

test('another Phaser is refused before anything is built', async () => {
  const root = mkdtempSync(join(tmpdir(), 'untested-'));
  mkdirSync(join(root, 'node_modules/phaser'), { recursive: true });
  writeFileSync(join(root, 'node_modules/phaser/package.json'), '{ "version": "4.1.0" }');
  await expect(
    resolveConfig({ root, configFile: false, plugins: [phaser({ matter: false })] }, 'build'),
  ).rejects.toThrow(
    'tested on Phaser 3.90.0 and 4.3.0, and this is 4.1.0. Install one of them: npm install --save-exact phaser@4.3.0',
  );
  rmSync(root, { recursive: true });
});

test('only the door asks which Phaser it has', () => {
  const asks = [...readFiles(ROOT, ['src', 'templates'])].filter(([, text]) =>
    /VERSION\.|phaser[34]'/.test(`${text}`),
  );
  expect(asks.map(([path]) => path)).toEqual(['src/systems/engine/patches/engine.ts']);
});
