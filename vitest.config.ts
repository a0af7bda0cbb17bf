import { defineConfig } from 'vitest/config';
import { phaser } from './tools/vite/phaser.ts';

// Limits only catch a hang: suites share the machine, and some hooks install or delete a whole game.
const limits = (seconds: number) => ({
  testTimeout: seconds * 1000,
  hookTimeout: seconds * 1000,
  expect: { poll: { timeout: 60_000 } },
});

const inNode = (name: string, installedAs: string, exclude: string[] = []) => ({
  extends: './vite.config.ts',
  plugins: [phaser({ matter: true, phaser: installedAs })],
  test: {
    name,
    ...limits(180),
    server: { deps: { inline: ['phaser3-rex-plugins', 'grid-engine'] } },
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/browser/**', 'tests/e2e/**', 'tests/tools/**', ...exclude],
  },
});

const folder = (name: string, seconds: number) => ({
  test: { name, ...limits(seconds), include: [`tests/${name}/**/*.test.ts`] },
});

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      inNode('node', 'phaser'),
      // Rex's plugins and grid-engine have other packages for Phaser 4.
      inNode('phaser4', 'phaser4', ['tests/engine/loop/plugins.test.ts']),
      folder('tools', 300),
      folder('browser', 300),
      folder('e2e', 900),
    ],
  },
});
