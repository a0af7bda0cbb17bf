// The package as playtests load it: a few files that Node runs as they are. See tools/vite/node.ts.
import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { ours } from '../project.ts';
import { lowerSyntax } from '../vite/lower.ts';
import { BUNDLE, exportsOf, FROM_VITE, HANDED_OVER } from '../vite/node.ts';
import { KEEPER } from '../vite/variables.ts';

const HEADLESS = 'tools/headless/';
/** The part of the report that runs inside the game. */
const REPORT = 'tools/report/play/';
const PHASER = '\0phaser';

/** All that a game, the plugin or a command may import. vite.ts starts Vite, and so runs before them. */
const ENTRIES = [
  'src/systems/index.ts',
  'tools/vite/early.ts',
  'tools/vite/pixelArt.ts',
  `${REPORT}index.ts`,
  KEEPER,
  ...readdirSync(ours(HEADLESS))
    .map((name) => HEADLESS + name)
    .filter((path) => path.endsWith('.ts') && ![...FROM_VITE, `${HEADLESS}vite.ts`].includes(path)),
];

const leaveOut: Plugin = {
  name: 'leave-out',
  enforce: 'pre',
  async resolveId(id, importer) {
    if (id === 'phaser') return PHASER;
    if (!importer || !id.startsWith('.')) return;
    // The other tools are built already, and Node may have loaded them for the plugin.
    const path = posix.relative(ours(''), (await this.resolve(id, importer))!.id);
    if (path.startsWith('tools/') && !path.startsWith(HEADLESS) && !path.startsWith(REPORT))
      return { id: `#lib/${path.replace(/\.ts$/, '.js')}`, external: true };
  },
  load(id) {
    if (id === PHASER) return `export default ${HANDED_OVER}.phaser();`;
    const path = FROM_VITE.find((path) => id === ours(path));
    return path && `export const { ${exportsOf(id)} } = ${HANDED_OVER}[${JSON.stringify(path)}];`;
  },
};

/** Each file of the bundle, by its path in lib/. */
export async function bundleForNode(): Promise<[path: string, content: string | Uint8Array][]> {
  const input = Object.fromEntries(ENTRIES.map((path) => [path.replace(/\.ts$/, ''), ours(path)]));
  const { output } = (await build({
    root: ours(''),
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [leaveOut, lowerSyntax()],
    define: { 'import.meta.env.DEV': 'true' },
    build: {
      ssr: true,
      write: false,
      outDir: `lib/${BUNDLE}`,
      sourcemap: true,
      rolldownOptions: { input, output: { sourcemapExcludeSources: true, comments: false } },
    },
  })) as Rolldown.RolldownOutput;
  return output.map((file) => [BUNDLE + file.fileName, 'code' in file ? file.code : file.source]);
}
