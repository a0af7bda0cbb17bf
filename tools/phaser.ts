import type { Plugin } from 'vite';

/** What Phaser's own build sets, for the files that it publishes. */
const ON = ['CANVAS_RENDERER', 'WEBGL_RENDERER', 'FEATURE_SOUND'];
const SWITCH = /typeof (\w+_RENDERER|FEATURE_SOUND|WEBGL_DEBUG|EXPERIMENTAL|PLUGIN_\w+)\b/g;

/**
 * Picks the Phaser that 'phaser' means. A release takes it from its source, which is the same code
 * as its published file and 6 KB less to download, since that numbers its 1,500 modules at random.
 */
export function phaser({ matter }: { matter: boolean }): Plugin {
  const file = `phaser${matter ? '' : '-arcade-physics'}.js`;
  return {
    name: 'phaser',
    apply: (_config, { mode }) => mode !== 'test', // tests have all of Phaser
    config: (_config, { command }) => ({
      resolve: {
        alias: [
          {
            find: /^phaser$/,
            replacement: `phaser/${command === 'build' ? 'src' : 'dist'}/${file}`,
          },
        ],
      },
    }),
    transform: {
      filter: { id: /node_modules\/phaser\/src\// },
      handler: (code) => ({
        code: code
          .replace(SWITCH, (_, name) => `${ON.includes(name)}`)
          .replace('global.Phaser', 'globalThis.Phaser'),
        map: null,
      }),
    },
  };
}
