import { transformWithOxc, type Plugin, type ResolvedConfig } from 'vite';
import { ours } from '../project.ts';

const filter = {
  id: {
    include: /\.[cm]?[jt]sx?($|\?)/,
    // Valibot awaits only in its Async schemas, and a store takes none of those.
    exclude: /^\0|\/node_modules\/(vite\/|phaser4?\/|valibot\/|\.vite\/deps\/phaser\.js)/,
  },
  code: /\basync\b|[^/*]\*\*[^/*]/, // only to pass over the files that cannot have either
};

const hasMocks = ({ plugins }: ResolvedConfig): boolean =>
  plugins.some(({ name }) => name === 'vitest:mocks');

/**
 * No code can change what `await` and `**` do. So the build turns them into `then` and `Math.pow`,
 * which a run has its own of.
 */
export function lowerSyntax(): Plugin {
  const name = 'lower-syntax';
  return {
    name,
    applyToEnvironment: (environment): Plugin => ({
      name,
      transform: {
        // After Vitest has moved its mocks above the imports, and before Vite resolves the imports.
        order: hasMocks(environment.getTopLevelConfig()) ? 'post' : null,
        filter,
        async handler(source, id) {
          if (id.startsWith(ours('tools/'))) return;
          const options = { lang: 'js', target: 'es2015', sourcemap: true } as const;
          const { code, map } = await transformWithOxc(source, id, options);
          return { code, map };
        },
      },
    }),
  };
}
