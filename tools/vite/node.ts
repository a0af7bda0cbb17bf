import { parseSync, type Plugin } from 'vite';
import { ours } from '../project.ts';

/** Node loads Phaser's bundle far faster than Vite would. */
const phaser = (file: string): string => `import { createRequire } from 'node:module';
const Phaser = createRequire(import.meta.url)(${JSON.stringify(file)});
for (const part of [Phaser, Phaser.Math]) for (const _ in Object.create(part));
Object.assign(__vite_ssr_exports__, Phaser, { default: Phaser });${SETTLE}`;

/** Turns a module's getters into plain values. Using it as a prototype has V8 give it a fixed shape. */
const SETTLE = `
;for (const [name, value] of Object.entries(__vite_ssr_exports__)) {
  if (value !== undefined) Object.defineProperty(__vite_ssr_exports__, name, { value, writable: true });
}
for (const _ in Object.create(__vite_ssr_exports__));`;

/** In Node, Vite makes each use of an import a call, which takes a third of a playtest's time. */
export function quickInNode(): Plugin {
  return {
    name: 'quick-in-node',
    apply: 'serve',
    applyToEnvironment: ({ config }) => config.consumer === 'server',
    load: { order: 'pre', filter: { id: /\/phaser4?\/dist\/phaser[^/]*\.js$/ }, handler: phaser },
    transform(code, id) {
      const isOurs = id.startsWith(ours('src/systems/'));
      const isGames = id.startsWith(`${this.environment.config.root}/src/`) && /\.[jt]s$/.test(id);
      return isOurs || (isGames && exportsOnlyConstants(code))
        ? { code: code + SETTLE, map: null }
        : null;
    },
  };
}

function exportsOnlyConstants(code: string): boolean {
  return parseSync('module.js', code).program.body.every((node) => {
    if (node.type !== 'ExportNamedDeclaration') return node.type !== 'ExportAllDeclaration';
    const { declaration } = node;
    return (
      declaration && (declaration.type !== 'VariableDeclaration' || declaration.kind === 'const')
    );
  });
}
