import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { licenses } from '../../../tools/itch/licenses.ts';
import { phaser } from '../../../tools/vite/phaser.ts';
import { project } from './project.ts';

test.each([false, true])('carries each notice in full, with Matter %s', async (matter) => {
  const { root, write } = project();
  write('index.html', '<script type="module" src="./main.js"></script>');
  write('main.js', "import 'phaser';");
  const options = { matter };
  const plugins = [phaser(options), licenses(options)];
  await build({ root, configFile: false, logLevel: 'silent', plugins, build: { minify: false } });

  const text = readFileSync(join(root, 'dist/licenses.txt'), 'utf8');
  const notices = text.split('\n## ').slice(1);
  const expected = [
    /^phaser .*Richard Davey/s,
    /^eventemitter3 .*Arnout Kazemier/s,
    /^earcut .*Mapbox/s,
    /^simplify-js .*Vladimir Agafonkin/s,
    ...(matter ? [/^matter-js .*Liam Brummitt/s] : []),
  ];
  expect(notices).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  for (const notice of notices) expect(notice).toMatch(/"AS IS".*(SOFTWARE|DAMAGE)\.\s*$/s);
});
