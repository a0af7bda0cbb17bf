import { defineConfig } from 'vitest/config';
import vite from './vite.config.ts';

export default defineConfig({
  plugins: vite.plugins,
  resolve: { alias: [{ find: /^phaser$/, replacement: 'phaser/dist/phaser.js' }] },
  test: {
    name: 'node',
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tools/headless/dom.ts'],
    testTimeout: 60_000,
  },
});
