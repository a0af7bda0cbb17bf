import { relative } from 'node:path';
import { normalizePath, parseSync, type ESTree, type Plugin } from 'vite';
import { ours } from '../project.ts';

/** The module that is told of each file's variables. */
export const KEEPER = 'src/systems/engine/replay/forTools.ts';

/** Lets a replay that diverges name the variables that have outlived a run. A release does without. */
export function listVariables(): Plugin {
  return {
    name: 'list-variables',
    apply: 'serve',
    transform(code, id) {
      const file = normalizePath(relative(this.environment.config.root, id));
      if (!/^src\/.*\.[jt]s$/.test(file) || id.startsWith(ours('src/systems/'))) return;
      const names = parseSync('module.js', code).program.body.flatMap(namesIn);
      if (names.length === 0) return;
      const rules = JSON.stringify(ours(KEEPER));
      const readers = names.map((name) => `${name}: () => ${name}`).join();
      const listing = `import { keep as __keep } from ${rules}; __keep(${JSON.stringify(file)}, {${readers}});`;
      return { code: `${code}\n${listing}`, map: null };
    },
  };
}

function namesIn(node: ESTree.Node): string[] {
  if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration')
    return node.declaration ? namesIn(node.declaration) : [];
  if (node.type === 'ClassDeclaration') return node.id ? [node.id.name] : []; // for its static fields
  if (node.type !== 'VariableDeclaration') return [];
  return node.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? [id.name] : []));
}
