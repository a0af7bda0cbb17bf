import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { expectTested } from '../../src/systems/engine/patches/forTools.ts';
import { shorten } from './shorten.ts';

/** Phaser's own build turns these on for the files that it publishes, and the other switches off. */
const ON = ['CANVAS_RENDERER', 'WEBGL_RENDERER', 'FEATURE_SOUND'];
const SWITCH = /typeof (\w+_RENDERER|FEATURE_SOUND|WEBGL_DEBUG|PLUGIN_\w+)\b/g;
const TURNED_OFF = /^( *)if \(false\)\s*\{[^]*?^\1\}/gm;

export interface Build {
  matter: boolean;
  /** The package, if it is installed under another name. */
  phaser?: string;
  /** Where it was found. */
  folder?: string;
}

/**
 * Picks the Phaser that 'phaser' means. Its published file wraps each of 1,500 modules in a
 * function, so a release takes the same code from its source, as ES modules, which needs none.
 */
export function phaser(build: Build): Plugin {
  return {
    name: 'phaser',
    config({ root = '' }, { command }) {
      // Asked of Node, because each package manager lays node_modules out in its own way.
      const from = [resolve(root), dirname(fileURLToPath(import.meta.url))];
      const manifest = createRequire(import.meta.url).resolve(
        `${build.phaser ?? 'phaser'}/package.json`,
        { paths: from },
      );
      expectTested(JSON.parse(readFileSync(manifest, 'utf8')).version);
      build.folder = normalizePath(dirname(manifest));
      const file = `phaser${build.matter ? '' : '-arcade-physics'}.js`;
      const replacement = `${build.folder}/${command === 'build' ? 'src' : 'dist'}/${file}`;
      return { resolve: { alias: [{ find: /^phaser$/, replacement }] } };
    },

    transform: {
      // Matter's own modules need each other in a circle, which only works as they are.
      filter: { id: /node_modules\/phaser4?\/src\/(?!physics\/matter-js\/lib)/ },
      handler: (code) => ({ code: asModule(shorten(code)), map: null }),
    },
  };
}

function asModule(source: string): string {
  const imports: string[] = [];
  const take = (path: string, name = `required${imports.length}`): string => {
    imports.push(`import ${name} from ${path};`);
    return name;
  };
  const body = source
    .replace(SWITCH, (_, name) => `${ON.includes(name)}`)
    .replace(TURNED_OFF, '')

    .replace(
      /(^var (\w+) = )?(?<!(?:\*|\/\/).*)require\(('.*?')\)(;$)?/gm,
      (_, declared, name, path, end = '') => {
        if (!declared || !end) return (declared ?? '') + take(path) + end;
        take(path, name);
        return '';
      },
    )
    .replace(/^module\.exports = (?![^]*module\.exports)/m, 'export default ')
    .replaceAll('module.exports', 'exported')
    .replace('global.Phaser', 'globalThis.Phaser');
  const whole = /^export default /m.test(body)
    ? body
    : `var exported = {};${body}\nexport default exported;`;
  return imports.join('') + whole;
}
