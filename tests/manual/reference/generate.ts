import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as prettier from 'prettier';
import { Application, Converter, type Reflection } from 'typedoc';
import { showTypesAsWritten } from './asWritten.ts';
import { themeFor } from './pages.ts';

/** Runs TypeDoc. It gives the text of each page by its file's name, and what is wrong with the comments. */
export async function generate(entryPoints: string[], tsconfig: string) {
  const app = await Application.bootstrapWithPlugins({
    entryPoints,
    tsconfig,
    plugin: ['typedoc-plugin-markdown', 'typedoc-plugin-missing-exports'],
    theme: 'tickstart',
    router: 'module',
    readme: 'none',
    sort: ['source-order'],
    alwaysCreateEntryPointModule: true,
    placeInternalsInOwningModule: true,
    excludeExternals: true,
    excludeInternal: true,
    excludeProtected: false,
    disableGit: true,
    sourceLinkTemplate: '{path}',
    displayBasePath: '.',
    skipErrorChecking: true, // `npm run types` does that
    logLevel: 'Error',
  });

  const exported = new Set<Reflection>();
  const faults = new Set<string>();
  const noteExports = ({ project }) =>
    project.children.flatMap(({ children = [] }) => children).forEach((it) => exported.add(it));
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, noteExports, Infinity); // before the plugin adds what is not exported
  showTypesAsWritten(app);
  app.renderer.defineTheme('tickstart', themeFor(exported, faults));

  const folder = mkdtempSync(join(tmpdir(), 'reference-'));
  try {
    const project = await app.convert();
    app.options.setValue('out', folder);
    if (project) await app.generateOutputs(project);
    if (app.logger.hasErrors()) throw new Error('TypeDoc has failed. See above.');

    const style = { ...(await prettier.resolveConfig('README.md')), parser: 'markdown' };
    const pages = new Map<string, string>();
    for (const name of readdirSync(folder)) {
      pages.set(name, await prettier.format(readFileSync(join(folder, name), 'utf8'), style));
    }
    return { pages, faults: [...faults] };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
