import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Catalog } from '../../tools/assets/catalog.ts';
import { writeKeys } from '../../tools/assets/keys.ts';
import { gameFiles, templateNames } from '../../tools/new-game/game.js';
import { writeAll } from '../../tools/new-game/write.js';
import { buildPackage } from '../../tools/package/build.js';

const temp = mkdtempSync(join(tmpdir(), 'boundary-'));
beforeAll(buildPackage); // a game's compiler reads the built declarations
afterAll(() => rmSync(temp, { recursive: true }));

const game = (template) => gameFiles({ folder: 'game', template, packed: ['vendor/none.tgz', ''] });
const edit = (files, path, from, to) => files.set(path, String(files.get(path)).replace(from, to));

function lay(name, files) {
  const cwd = join(temp, name);
  writeAll(cwd, files);
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  return (script, verb = 'run') =>
    spawnSync(`npm --silent ${verb} ${script}`, { cwd, shell: true, encoding: 'utf8' });
}

test('wrong scene keys, actions and save fields do not compile, and right ones do', () => {
  const files = game('blank');
  edit(files, 'src/main.ts', /^/, "import * as v from 'valibot';\n");
  edit(
    files,
    'src/main.ts',
    '...config,',
    `...config,
  save: { coins: v.optional(v.number(), 0) },
  stick: { Left: 'left', Up: 'jump' }, // wrong
  roles: { menu: 'Mneu' }, // wrong
  outcomeOf: (scene) => scene.player.name,`,
  );
  const scenes = `import { FixedStepScene, save, Screen } from 'tickstart';
export class A extends Screen {
  create(): void {
    this.go('Gmae'); // wrong
    this.open('Setings'); // wrong
    this.open('Settings');
    this.go('Levels');
    save.update((data) => (data.coins += data.master));
    save.update((data) => data.cions); // wrong
    save.update((data) => (data.coins = 'many')); // wrong
  }
}
export class B extends FixedStepScene {
  create(key: string): void {
    this.scene.launch('Shpo'); // wrong
    this.scene.launch(key).launch('Hud');
    this.actions.held('fly'); // wrong
    this.actions.direction('left', 'right', 'up', 'confirm');
  }
}`;
  files.set('src/scenes/Wrong.ts', scenes);
  const marked = (path) =>
    String(files.get(path))
      .split('\n')
      .flatMap((line, n) => (line.endsWith('// wrong') ? `${path}(${n + 1}` : []));
  const places = (script) => script('types').stdout.match(/^\S+\(\d+/gm);
  expect(places(lay('entry', files)).filter((it) => it.includes('main'))).toEqual(
    marked('src/main.ts'),
  );
  edit(files, 'src/main.ts', /.*\/\/ wrong\n/g, '');
  expect(places(lay('scenes', files))).toEqual(marked('src/scenes/Wrong.ts'));
});

test('a game that renames its play scene and its menu compiles, and its replays are checked', () => {
  const files = game();
  for (const path of files.keys()) {
    if (path.startsWith('src/')) edit(files, path, /'(Game|Menu)'/g, "'My$1'");
    if (path.startsWith('tests/replays/')) edit(files, path, '"scene":"Game"', '"scene":"MyGame"');
  }
  edit(files, 'src/main.ts', /\b(Game|Menu):/g, 'My$1:');
  edit(files, 'src/main.ts', '...config,', "...config, roles: { play: 'MyGame', menu: 'MyMenu' },");
  const script = lay('renamed', files);
  expect(script('types')).toMatchObject({ stderr: '', status: 0 });
  expect(script('replay -- tests/replays/1-first-steps.replay.json').stdout).toMatch(
    /^ok .*ticks, won$/m,
  );
});

test("an alias, a define and a plugin in the game's Vite config reach all of its tools", () => {
  const files = game('blank');
  const own = `define: { PACE: '5', NAME: '"Mine"' }, resolve: { alias: { '@': '/src' } }, plugins: [{
    name: 'text',
    transform: (code, id) => (id.endsWith('.gear') ? \`export default \${code}\` : null),
  }, `;
  edit(files, 'vite.config.ts', 'plugins: [', own);
  files.set('src/top.gear', '1').set('src/name.ts', 'export const name = NAME;');
  edit(files, 'src/config.ts', /^([^]*TITLE = ).*/, "import { name } from '@/name';\n$1name;");
  edit(
    files,
    'src/entities/Player.ts',
    /'..\/config';([^]*)5 \* METER/,
    "'@/config';\nimport gear from '@/top.gear';$1gear * PACE * METER",
  );
  files.set(
    'tests/playtests/save.test.ts',
    `import { test } from 'vitest';
    import { playtest } from 'tickstart/test';
    test('saves', async () => (await playtest()).hold('right', 300).saveReplay('runs/win.json'));`,
  );
  files.set('dist/index.html', '<p>');
  const script = lay('config', files);
  expect(script('test')).toMatchObject({ stderr: '', status: 0 });
  expect(script('replay -- runs').stdout).toMatch(/^ok .*win.json: \d+ ticks, won$/m);
  expect(script('report -- runs').stdout).toMatch(/^1 run by 1 player\.$/m);
  expect(script('monkey -- --ticks 60').stdout).toMatch(/^ok/);
  expect(script('-- tickstart --run zip', 'exec')).toMatchObject({ stderr: '', status: 0 });
});

const parsed = new Map();

test.each([undefined, ...templateNames()])(
  "an editor checks playtests against the game's own names, and passes those of %s",
  async (template) => {
    const files = game(template);
    const path = 'tests/playtests/scripted.test.ts';
    edit(files, path, /$/, "(await playtest()).hold('dance', 1);");
    lay(`editor-${template}`, files);
    const root = join(temp, `editor-${template}`);
    writeKeys(root, await Catalog.scan(root));

    const config = ts.findConfigFile(dirname(join(root, path)), ts.sys.fileExists);
    const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(config, {}, ts.sys);
    const host = ts.createCompilerHost(options);
    const { getSourceFile } = host;
    host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
    host.getSourceFile = (name, ...rest) =>
      parsed.get(name) ?? parsed.set(name, getSourceFile(name, ...rest)).get(name);
    const program = ts.createProgram(fileNames, options, host);
    const faults = fileNames
      .filter((name) => name.includes('/playtests/'))
      .flatMap((name) => program.getSemanticDiagnostics(program.getSourceFile(name)))
      .map((fault) => ts.formatDiagnostic(fault, host));
    expect(faults).toEqual([expect.stringContaining('"dance"')]);
  },
);

test('a game with no levels carries no code of levels or their screens, and no dev tools', async () => {
  lay('arena', game('arena'));
  const { output } = await build({
    root: join(temp, 'arena'),
    logLevel: 'silent',
    build: { write: false },
  });
  const shipped = output
    .flatMap(({ modules = {} }) => Object.entries(modules))
    .filter(([, it]) => it.renderedLength);
  const named = (pattern) => shipped.map(([id]) => id).filter((id) => pattern.test(id));
  expect(named(/PauseScene/)).toHaveLength(1);
  expect(
    named(
      /systems\/\w+\/(levels|play|debug)\/|(Levels|Complete|Ending)Scene|lil-gui|inkjs|dialogue/,
    ),
  ).toEqual([]);
});

test.each([
  ['platformer', false],
  ['adventure', true],
])('the %s, which has dialogue, carries ink only if it has a story', async (template, hasStory) => {
  lay(`ink-${template}`, game(template));
  const root = join(temp, `ink-${template}`);
  const { output } = await build({ root, logLevel: 'silent', build: { write: false } });
  const shipped = output.flatMap(({ moduleIds = [] }) => moduleIds);
  expect(shipped.some((id) => id.includes('DialogueScene'))).toBe(true);
  expect(shipped.some((id) => id.includes('/inkjs/'))).toBe(hasStory);
});

test('a stock screen uses only names that a game can import, so it can be copied out', () => {
  const program = ts.createProgram(['src/systems/index.ts'], {
    noLib: true,
    types: [],
    module: ts.ModuleKind.Preserve,
  });
  const checker = program.getTypeChecker();
  const entry = checker.getSymbolAtLocation(program.getSourceFile('src/systems/index.ts'));
  const offered = checker.getExportsOfModule(entry).map(({ name }) => name);
  const used = ['app/screens', 'kit/play']
    .flatMap((folder) =>
      readdirSync(`src/systems/${folder}`).map((name) => `src/systems/${folder}/${name}`),
    )
    .filter((path) => /(?<!Play)Scene\.ts$/.test(path))
    .flatMap((path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), 'latest').statements)
    .filter((node) => ts.isImportDeclaration(node) && node.moduleSpecifier.text.startsWith('.'))
    .flatMap((node) =>
      node.importClause.namedBindings.elements.map((it) => (it.propertyName ?? it.name).text),
    );
  expect(used).toContain('Screen');
  expect(used.filter((name) => !offered.includes(name))).toEqual([]);
});
