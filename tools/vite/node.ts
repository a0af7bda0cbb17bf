// In playtests, Vite compiles and runs the game's own code. It would take seconds to do that for
// Phaser and Tickstart too, so Node loads those itself, and Vite is given a stand-in for each.
import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseSync, type Plugin, type ResolvedConfig } from 'vite';
import { MANIFEST_SOURCE } from '../assets/keys.ts';
import { ours, TUNING_SOURCE } from '../project.ts';
import type { Build } from './phaser.ts';

/** Where the build keeps its bundle for Node. A clone has none, and runs its source in Vite. */
export const BUNDLE = 'node/';
/** The modules that differ from game to game. The bundle finds them, and Phaser, in this global. */
export const FROM_VITE = [MANIFEST_SOURCE, TUNING_SOURCE, 'tools/headless/fromVite.ts'];
export const HANDED_OVER = 'globalThis.tickstartFromVite';

export const PHASER_FILE = /\/phaser4?\/dist\/phaser[^/]*\.js$/;
/** What can be imported by name from Phaser 3 or 4. */
const PHASER_NAMES =
  `AUTO Actions Animations BlendModes CANVAS Cache Cameras Class Core Create Curves
  DOM DOWN Data Display Events FOREVER FX Filters Game GameObjects Geom HEADLESS Input LEFT
  LOG_VERSION Loader Math NONE Physics Plugins RIGHT Renderer Scale ScaleModes Scene Scenes Sound
  Structs Textures Tilemaps Time TintModes Tweens UP Utils VERSION WEBGL`.split(/\s+/);

const quote = JSON.stringify;

/** Not by its name: with `environment: 'jsdom'`, Vitest runs the one that is meant for browsers. */
export const runsInNode = ({
  config,
}: {
  config: ResolvedConfig['environments'][string];
}): boolean => config.dev.moduleRunnerTransform;

export function loadInNode(build: Build): Plugin {
  return {
    name: 'load-in-node',
    apply: 'serve',
    applyToEnvironment: runsInNode,
    load: {
      order: 'pre',
      filter: { id: /\.js$/ },
      handler(id) {
        const { cacheDir } = this.environment.config;
        if (PHASER_FILE.test(id)) return standInForPhaser(id, cacheDir);
        if (!id.startsWith(ours(''))) return;
        const bundled = ours(BUNDLE + id.slice(ours('').length));
        return existsSync(bundled) ? standInFor(bundled, build.file!, cacheDir) : undefined;
      },
    },
  };
}

const IMPORT_LOADER = `import { loadPhaser } from ${quote(ours('tools/vite/loadPhaser.ts'))};`;

const standInForPhaser = (file: string, cacheDir: string): string => `${IMPORT_LOADER}
const Phaser = loadPhaser(${quote(file)}, ${quote(cacheDir)});
export const { ${PHASER_NAMES} } = Phaser;
export default Phaser;`;

function standInFor(bundled: string, phaser: string, cacheDir: string): string {
  const modules = FROM_VITE.map((path) => `${quote(path)}: await import(${quote(ours(path))})`);
  return `${IMPORT_LOADER}
import { createRequire } from 'node:module';
${HANDED_OVER} ??= { phaser: () => loadPhaser(${quote(phaser)}, ${quote(cacheDir)}), ${modules} };
const importNatively = createRequire(import.meta.url)(${quote(ours('tools/vite/importNatively.cjs'))});
export const { ${exportsOf(bundled)} } = await importNatively(${quote(pathToFileURL(bundled))});`;
}

/** The names of the values that a module exports. */
export function exportsOf(file: string): string[] {
  const { staticExports } = parseSync(file, readFileSync(file, 'utf8')).module;
  return staticExports
    .flatMap(({ entries }) => entries)
    .flatMap(({ exportName, isType }) => (isType ? [] : (exportName.name ?? [])));
}
