import type { Plugin } from 'vite';
import { shorten } from './shorten.ts';

/** Phaser's own build turns these on for the files that it publishes, and the other switches off. */
const ON = ['CANVAS_RENDERER', 'WEBGL_RENDERER', 'FEATURE_SOUND'];
const SWITCH = /typeof (\w+_RENDERER|FEATURE_SOUND|WEBGL_DEBUG|PLUGIN_\w+)\b/g;
const TURNED_OFF = /^( *)if \(false\)\s*\{[^]*?^\1\}/gm;

/**
 * Picks the Phaser that 'phaser' means. Its published file wraps each of 1,500 modules in a
 * function, so a release takes the same code from its source, as ES modules, which needs none.
 */
export function phaser(build: { matter: boolean }): Plugin {
  return {
    name: 'phaser',
    config(_config, { command }) {
      const file = `phaser${build.matter ? '' : '-arcade-physics'}.js`;
      const replacement = `phaser/${command === 'build' ? 'src' : 'dist'}/${file}`;
      return { resolve: { alias: [{ find: /^phaser$/, replacement }] } };
    },

    transform: {
      // Matter's own modules need each other in a circle, which only works as they are.
      filter: { id: /node_modules\/phaser\/src\/(?!physics\/matter-js\/lib)/ },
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
