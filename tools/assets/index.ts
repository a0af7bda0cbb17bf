import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { Catalog } from './catalog.ts';
import { KEYS_FILE, writeKeys } from './keys.ts';
import { LiveAssets } from './live.ts';
import { packSmallImages } from './sheets.ts';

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
export function assets(): Plugin {
  let packed = false;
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

    configureServer: (server) => new LiveAssets(server).start(),

    // LiveAssets has reloaded the page for new keys already.
    hotUpdate: ({ file }) => (file.endsWith(KEYS_FILE) ? [] : undefined),

    // Only a release that has sheets carries the code that cuts them up.
    load: {
      filter: { id: /\/src\/systems\/assets\/keys\.ts$/ },
      handler: (file) => (packed ? `import './sheets';\n${readFileSync(file, 'utf8')}` : null),
    },

    async buildStart() {
      const { command, root } = this.environment.config;
      if (command !== 'build') return;
      const catalog = await catalogAll(root);
      writeKeys(root, catalog);
      for (const warning of catalog.warnings) this.warn(warning);
      // TypeScript's parser takes a while to load, and a game in one language does without it.
      if ([...catalog.files.keys()].some((address) => address.startsWith('assets/languages/'))) {
        const { checkLanguages } = await import('./languages.ts');
        for (const fault of checkLanguages(root, catalog)) this.warn(fault);
      }
      if (catalog.levels.length === 0 && catalog.code.names('preloadLevel')) {
        this.warn('There is no map in public/assets/levels.');
      }
      packed = await packSmallImages(catalog);
      for (const [fileName, source] of catalog.files) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
