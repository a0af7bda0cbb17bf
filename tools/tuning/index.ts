import type { Plugin } from 'vite';
import { ours, TUNING_SOURCE } from '../project.ts';
import { readTuning } from './file.ts';
import { LiveTuning } from './live.ts';

const MODULE = '\0tickstart:tuning';

/** Gives the game its tuning.json: in the build, in playtests and on the dev server. */
export function tuning(): Plugin {
  return {
    name: 'tuning',
    configureServer: (server) => new LiveTuning(server, MODULE).start(),
    resolveId: {
      order: 'pre',
      filter: { id: /\/tuningFile(\.[jt]s)?$/ },
      async handler(id, importer) {
        const found = await this.resolve(id, importer);
        return found?.id.split('?')[0] === ours(TUNING_SOURCE) ? MODULE : null;
      },
    },
    load: {
      filter: { id: new RegExp(`^${MODULE}$`) },
      handler() {
        const { root } = this.environment.config;
        return `export const tuningFile = ${JSON.stringify(readTuning(root))};`;
      },
    },
  };
}
