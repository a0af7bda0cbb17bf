import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin, UserConfig } from 'vite';
import { FileCache } from '../assets/files.ts';
import { assets } from '../assets/index.ts';
import { faultPlaces } from '../faults.ts';
import { licenses } from '../itch/licenses.ts';
import { ENTRY, ours } from '../project.ts';
import { readConfig } from '../readConfig.ts';
import { tuning } from '../tuning/index.ts';
import { nameBuild } from './buildName.ts';
import { lowerSyntax } from './lower.ts';
import { network } from './network.ts';
import { loadInNode, PHASER_FILE, runsInNode } from './node.ts';
import { phaser } from './phaser.ts';
import { playtestAssets } from './playtestAssets.ts';
import { leaveOutUnusedInk } from './unusedInk.ts';
import { listVariables } from './variables.ts';

/** Vite reloads the page when it first meets a library that is not listed, even in the middle of play. */
const LIBRARIES = ['valibot', 'lil-gui', 'inkjs', 'fflate'];
const PREBUNDLED = ['phaser', ...LIBRARIES.map((name) => `tickstart > ${name}`)];
/** These give one copy of the package, whichever way Node would have found it. */
const alias = [
  { find: /^tickstart$/, replacement: ours('src/systems/index.ts') },
  { find: /^tickstart\/test$/, replacement: ours('tools/headless/index.ts') },
  { find: /^tickstart\/rubik$/, replacement: ours('src/systems/rubik.ts') },
  { find: /^tickstart:tiny5$/, replacement: ours('src/systems/tiny5.ts') },
  { find: /^tickstart:(.*)\.ts$/, replacement: ours('tools/$1.ts') },
];

export function tickstart(): Plugin[] {
  const build = { matter: false };
  const cache = new FileCache();
  let game: Awaited<ReturnType<typeof readConfig>>;
  let entry = '';
  const started = Date.now();

  const project: Plugin = {
    name: 'tickstart',
    enforce: 'pre',
    async config(own): Promise<UserConfig & { test: object }> {
      const root = resolve(own.root ?? '');
      if (/[#?]/.test(root))
        throw new Error(`Vite cannot build in ${root}. Take # and ? out of it.`);
      game = await readConfig(root, own);
      build.matter = game.MATTER ?? false;
      const { testTimeout = 60_000 } = Reflect.get(own, 'test') ?? {};
      return {
        base: own.base ?? './', // itch.io serves a game from a sub-folder
        appType: own.appType ?? 'mpa', // a missing file is a 404, not index.html
        build: {
          chunkSizeWarningLimit: own.build?.chunkSizeWarningLimit ?? 1500,
          modulePreload: own.build?.modulePreload ?? { polyfill: false },
        },
        // The package goes the same way as the game's own code, since its list of assets is the game's.
        optimizeDeps: { exclude: ['tickstart', 'tickstart:vite'], include: PREBUNDLED },
        resolve: { alias, dedupe: ['phaser'] },
        ssr: { noExternal: ['tickstart'] },
        test: {
          setupFiles: [ours('tools/headless/setup.ts')],
          testTimeout,
          server: { deps: { inline: [PHASER_FILE] } }, // so that it gets its stand-in
        },
      };
    },
    configResolved({ root, configFileDependencies }) {
      entry = root + ENTRY;
      configFileDependencies.push(...game.files); // saving one restarts the server
    },

    // With ?v= a browser keeps a module, as it does an installed one's. Vite marks one that is edited.
    async resolveId(id, importer, options) {
      if (this.environment.mode !== 'dev' || runsInNode(this.environment)) return;
      const found = await this.resolve(id, importer, options);
      const isOurs = found?.id.startsWith(ours('src/systems/')) && /\.[jt]s$/.test(found.id);
      return isOurs ? `${found!.id}?v=${started}` : found;
    },

    transform: {
      filter: { id: /\/src\/main\.ts$/ },
      handler(code, id) {
        if (id !== entry) return;
        const ahead = ['vite/early.ts', ...(game.PIXEL_ART ? ['vite/pixelArt.ts', 'tiny5'] : [])];
        return { code: ahead.map((it) => `import 'tickstart:${it}';`).join('') + code, map: null };
      },
    },

    // Ahead of the page's own styles, so that those win.
    transformIndexHtml(html) {
      const title = game.TITLE.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      const head = readFileSync(ours('tools/vite/head.html'), 'utf8');
      const tags = [{ tag: 'title', children: title, injectTo: 'head' as const }];
      return { html: html.replace(/<head\b[^>]*>/i, (tag) => tag + head), tags };
    },
  };
  return [
    project,
    phaser(build),
    nameBuild(),
    listVariables(),
    lowerSyntax(),
    leaveOutUnusedInk(),
    loadInNode(build),
    assets(cache),
    playtestAssets(cache),
    tuning(),
    faultPlaces(),
    ...network(),
    licenses(build),
  ];
}
