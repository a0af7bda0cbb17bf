import type { Plugin } from 'vite';

/** inkjs does not say that importing it changes nothing, so a game with `say` alone would carry it. */
export function leaveOutUnusedInk(): Plugin {
  return {
    name: 'leave-out-unused-ink',
    apply: 'build',
    resolveId: {
      order: 'pre',
      filter: { id: /^inkjs$/ },
      async handler(id, importer) {
        const found = await this.resolve(id, importer);
        return found && { ...found, moduleSideEffects: false };
      },
    },
  };
}
