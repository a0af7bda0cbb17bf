import { defineConfig } from 'vite';
import { MATTER, TITLE } from './src/config.ts';
import { assets } from './tools/assets/index.ts';
import { faultPlaces } from './tools/faults.ts';
import { licenses } from './tools/itch/licenses.ts';

const title = {
  tag: 'title',
  children: TITLE.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
  injectTo: 'head',
} as const;

export default defineConfig({
  base: './', // itch.io serves a game from a sub-folder
  appType: 'mpa', // a missing file is a 404, not index.html
  resolve: {
    alias: [
      { find: /^phaser$/, replacement: `phaser/dist/phaser${MATTER ? '' : '-arcade-physics'}.js` },
    ],
  },
  build: { chunkSizeWarningLimit: 1500 },
  plugins: [
    assets(),
    faultPlaces(),
    licenses({ matter: MATTER }),
    { name: 'title', transformIndexHtml: () => [title] },
  ],
});
