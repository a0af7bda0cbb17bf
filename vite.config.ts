import { defineConfig } from 'vite';
import { MATTER } from './src/config.ts';
import { assets } from './tools/assets/index.ts';

export default defineConfig({
  base: './', // itch.io serves a game from a sub-folder
  appType: 'mpa', // a missing file is a 404, not index.html
  resolve: {
    alias: [
      { find: /^phaser$/, replacement: `phaser/dist/phaser${MATTER ? '' : '-arcade-physics'}.js` },
    ],
  },
  build: { chunkSizeWarningLimit: 1500, license: { fileName: 'licenses.txt' } },
  plugins: [assets()],
});
