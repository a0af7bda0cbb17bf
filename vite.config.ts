import { defineConfig } from 'vite';
import { MATTER, TITLE } from './src/config.ts';
import { assets } from './tools/assets/index.ts';
import { faultPlaces } from './tools/faults.ts';
import { licenses } from './tools/itch/licenses.ts';
import { phaser } from './tools/phaser.ts';

const title = {
  tag: 'title',
  children: TITLE.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
  injectTo: 'head',
} as const;

export default defineConfig({
  base: './', // itch.io serves a game from a sub-folder
  appType: 'mpa', // a missing file is a 404, not index.html
  build: { chunkSizeWarningLimit: 1500 },
  plugins: [
    phaser({ matter: MATTER }),
    assets(),
    faultPlaces(),
    licenses({ matter: MATTER }),
    { name: 'title', transformIndexHtml: () => [title] },
  ],
});
