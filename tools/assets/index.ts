import type { Plugin } from 'vite';
import { ours } from '../project.ts';
import { Catalog } from './catalog.ts';
import { FileCache } from './files.ts';
import { cutFonts } from './fonts.ts';
import { MANIFEST, MANIFEST_SOURCE, manifestOf, writeKeys } from './keys.ts';
import { hashLevels, shippedLevels } from './levels.ts';
import { LiveAssets } from './live.ts';
import { compareNames, writeNames, type Names } from './released.ts';
import { packSmallImages } from './sheets.ts';
import { usesOf } from './uses.ts';

async function catalogAll(root: string): Promise<Catalog> {
  const catalog = await Catalog.scan(root);
  if (!catalog.fault) await catalog.convert();
  // The fault is in a file, not in this code, so a stack would only bury the message.
  if (catalog.fault) throw Object.assign(new Error(catalog.fault), { stack: '' });
  return catalog;
}

/** Every file that ships from public/, by its address, such as 'assets/levels/1-first.json'. */
export async function collectAssets(root: string): Promise<Map<string, Uint8Array>> {
  return (await catalogAll(root)).files;
}

/** Turns what is in public/ into typed keys, levels and the files of the build. */
export function assets(cache = new FileCache()): Plugin {
  let live: LiveAssets | undefined;
  let catalog: Catalog;
  let packed = false;
  let names: Names;
  return {
    name: 'assets',
    config: () => ({
      build: { copyPublicDir: false },
      optimizeDeps: { rolldownOptions: { output: { comments: false } } },
    }),
    // With its comments and source map Phaser is 19 MB, which a reload may have to fetch again.
    transform: {
      filter: { id: /\/deps\/phaser\.js/ },
      handler: (code) => ({ code: `${code}\n`, map: { mappings: '' } }), // unchanged code keeps its map
    },

    configureServer: (server) => (live = new LiveAssets(server, cache)).start(),

    resolveId: {
      order: 'pre',
      filter: { id: /\/manifest(\.[jt]s)?$/ },
      async handler(id, importer) {
        const found = await this.resolve(id, importer);
        return found?.id.split('?')[0] === ours(MANIFEST_SOURCE) ? MANIFEST : null;
      },
    },
    load(id) {
      if (id !== MANIFEST) return null;
      if (live?.manifest) return live.manifest;
      const plans = shippedLevels(catalog.files).map(({ plan }) => plan);
      return manifestOf(catalog, packed, hashLevels(catalog.files), usesOf(catalog, plans));
    },

    async buildStart() {
      const { command, root } = this.environment.config;
      if (command !== 'build') return;
      catalog = await catalogAll(root);
      writeKeys(root, catalog);
      names = compareNames(root, catalog);
      catalog.renames = names.renames;
      packed = await packSmallImages(catalog);
      for (const warning of catalog.warnings) this.warn(warning);
      for (const [fileName, source] of catalog.files) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },

    generateBundle: {
      order: 'post', // once the page is made
      async handler(_options, bundle) {
        for (const warning of await cutFonts(bundle)) this.warn(warning);
        const { root } = this.environment.config;
        const shipped = Object.values(bundle).flatMap((file) =>
          'moduleIds' in file ? file.moduleIds : [],
        );
        // Only a journey holds these names.
        if (shipped.some((id) => id.startsWith(ours('src/systems/kit/journey/'))))
          writeNames(root, names);
        // TypeScript's parser takes a while to load, and a game in one language does without it.
        if (![...catalog.files.keys()].some((address) => address.startsWith('assets/languages/')))
          return;
        const { checkLanguages } = await import('./languages.ts');
        const homes = [`${root}/src/`, ours('src/systems/')];
        const scripts = shipped.filter(
          (id) => /\.[jt]s$/.test(id) && homes.some((home) => id.startsWith(home)),
        );
        for (const fault of checkLanguages(scripts, catalog, root)) this.warn(fault);
      },
    },
  };
}
