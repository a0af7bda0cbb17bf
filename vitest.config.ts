import { defineConfig } from 'vitest/config';
import { phaser } from './tools/vite/phaser.ts';

const inNode = (name: string, installedAs: string, exclude: string[] = []) => ({
  extends: './vite.config.ts',
  plugins: [phaser({ matter: true, phaser: installedAs })],
  test: {
    name,
    server: { deps: { inline: ['phaser3-rex-plugins', 'grid-engine'] } },
    testTimeout: 180_000,
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/browser/**', 'tests/e2e/**', 'tests/tools/**', ...exclude],
  },
});

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      inNode('node', 'phaser'),
      // Rex's plugins and grid-engine have other packages for Phaser 4.
      inNode('phaser4', 'phaser4', ['tests/loop/plugins.test.ts']),
      {
        test: {
          name: 'tools',
          include: ['tests/tools/**/*.test.ts'],
          testTimeout: 300_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          testTimeout: 240_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.ts'],
          testTimeout: 900_000,
        },
      },
    ],
  },
});
