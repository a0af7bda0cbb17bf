import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Catalog } from '../../../tools/assets/catalog.ts';
import { listFiles } from '../../../tools/assets/files.ts';
import { checkLanguages } from '../../../tools/assets/languages.ts';
import { copyProject } from '../../browser/project.ts';

const project = copyProject();
afterAll(() => project.remove());

async function check() {
  const catalog = await Catalog.scan(project.root);
  await catalog.convert();
  const src = join(project.root, 'src');
  const scripts = listFiles(src).filter(
    // The demo has no journey, so a build leaves that part's words out.
    (path) => /(?<!\.d)\.ts$/.test(path) && !path.startsWith('systems/kit/journey/'),
  );
  return checkLanguages(
    scripts.map((path) => `${src}/${path}`),
    catalog,
    project.root,
  );
}

test("the demo's Russian lacks nothing", async () => {
  expect(await check()).toEqual([]);
});

test('a missing entry is named, wherever its text is, and so is a file that will not work', async () => {
  project.edit('src/scenes/MenuScene.ts', "t('Play')", 't(Math.PI ? \'Begin\' : `Go "on"`)');
  project.edit('src/config.ts', "'Spin'", "'Twirl'");
  project.edit('public/assets/levels/1-first-steps.tmx', 'Mind the saw', 'Duck');
  project.edit('public/assets/languages/ru.json', 'Рекорд {{time}}', 'Рекорд {{время}} {{tmie}}');
  const write = (name, text) =>
    writeFileSync(join(project.root, 'public/assets/languages', name), text);
  write('German.json', '{}');
  write('es-MEX.json', '{}');
  write('pt-BR.json', '\uFEFF[]\r\n');
  expect((await check()).map((line) => line.replace('public/assets/languages/', ''))).toEqual([
    expect.stringMatching(/^German.json is not used/),
    expect.stringMatching(/^es-MEX.json is not used/),
    expect.stringMatching(/^pt-BR.json must be one/),
    'ru.json has no entry for:\n  "Twirl"\n  "Begin"\n  "Go \\"on\\""\n  "Duck"',
    expect.stringMatching(/^ru.json has {{время}} in its entry for "Best {{time}}"/),
  ]);
});

test('a partial language takes one line, and a file lists what it lacks, with the names of keys', async () => {
  const path = join(project.root, 'public/assets/languages/de.json');
  const list = join(project.root, 'release/languages/de.missing.json');
  const german = async () => (await check()).filter((line) => line.includes('/de.json'));
  writeFileSync(path, '{ "Levels": "Stufen" }');
  expect(await german()).toEqual([
    expect.stringMatching(
      /^.* lacks \d+ entries.* release\/languages\/de.missing.json lists them.$/,
    ),
  ]);
  const missing = Object.keys(JSON.parse(readFileSync(list, 'utf8')));
  expect(missing).toEqual(expect.arrayContaining(['Settings', 'Space', 'Stick Up', 'Stick']));
  expect(missing.filter((text) => ['Levels', 'W', 'RB'].includes(text))).toEqual([]);

  const all = Object.fromEntries(['Levels', ...missing].map((text) => [text, 'x']));
  writeFileSync(path, JSON.stringify(all));
  expect([await german(), existsSync(list)]).toEqual([[], false]);
});
