import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, test } from 'vitest';
import { ACTIONS } from '../../src/config.ts';
import { gameFiles } from '../../tools/new-game/game.js';
import { writeAll } from '../../tools/new-game/write.js';

const temp = mkdtempSync(join(tmpdir(), 'boundary-'));
afterAll(() => rmSync(temp, { recursive: true }));

const demo = gameFiles({ folder: 'demo' });
const ours = [...demo].filter(([path]) => /^(src\/systems|tools)\/.*\.[jt]s$/.test(path));

function compile(name, files) {
  const cwd = join(temp, name);
  writeAll(cwd, files);
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  return spawnSync('npm run --silent types', { cwd, shell: true, encoding: 'utf8' });
}

test("Tickstart's side compiles with no scene, entity, asset or global type of the game's", () => {
  const files = new Map(
    [...demo].filter(([path]) => !/^(public|src\/(?!systems|config))/.test(path)),
  );
  files.set('src/game.ts', 'export const gameConfig = {};');
  expect(compile('bare', files)).toMatchObject({ stdout: '', status: 0 });
});

test("Tickstart's side spells out no scene key, field or action of the game's", () => {
  const sceneKeys = [...String(demo.get('src/scenes/index.ts')).matchAll(/^ {2}(\w+):/gm)];
  expect(sceneKeys.length).toBeGreaterThan(10);
  const named = (path, code) => {
    // Elsewhere, 'left' and 'level' are plain words.
    const nearPlay = /^(src\/systems\/(?!levels|assets|loop)|tools\/headless)/.test(path);
    const words = [
      ...sceneKeys.map(([, key]) => key),
      ...(nearPlay ? [...Object.keys(ACTIONS), 'outcome', 'level', 'won'] : []),
    ];
    const found = [];
    const visit = (node) => {
      // The URL's parameter, the loop's own property, and what a mouse does.
      const isOurs =
        /^(query\.get|folder\.add)\(/.test(node.parent?.getText()) ||
        (/^(up|down)$/.test(node.text) && /mouse\(|POINTER_METHODS/.test(code));
      if (ts.isStringLiteralLike(node) && words.includes(node.text) && !isOurs) {
        found.push(`${path}: ${node.text}`);
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true));
    return found;
  };
  const found = ours.flatMap(([path, code]) => named(path, String(code)));
  expect(found.filter((line) => !line.includes('/firstRelease.ts'))).toEqual([]);
  expect(found).toContain('src/systems/handover/firstRelease.ts: Game');
});

test('a wrong scene key does not compile, and one worked out in play does', () => {
  const files = gameFiles({ folder: 'keys', template: 'blank' });
  files.set(
    'src/scenes/Wrong.ts',
    `import { handOver } from '../systems/handover';
    import { FixedStepScene } from '../systems/loop';
    import { Screen } from '../systems/ui';
    export class A extends Screen { create(): void { this.go('Gmae'); this.open('Setings'); } }
    export class B extends FixedStepScene {
      create(key: string): void { this.scene.pause().launch('Shpo').launch(key).launch('Hud'); }
    }
    handOver({ scenes: { play: 'Game', menu: 'Mneu', pause: 'Pause', overlay: 'Overlay' } });`,
  );
  const errors = compile('keys', files).stdout.match(/(?<=error TS[^"]*'")\w+/g);
  expect(errors).toEqual(['Gmae', 'Setings', 'Shpo', 'Mneu']);
});

test('a game that renames its scene keys and fields builds, and its replays are checked', () => {
  const renames = {
    outcome: 'result',
    "'Game'": "'Play'",
    '  Game:': '  Play:',
    "'Overlay'": "'Top'",
    '  Overlay:': '  Top:',
  };
  const files = gameFiles({ folder: 'renamed' });
  for (const [path, content] of files) {
    if (!/^(src\/(?!systems)|tests\/replays)/.test(path)) continue;
    let code = String(content).replace('"scene":"Game"', '"scene":"Play"');
    for (const [from, to] of Object.entries(renames)) {
      code = code.replaceAll(new RegExp(`${from}(?!Of)`, 'g'), to);
    }
    files.set(path, code);
  }
  expect(compile('renamed', files)).toMatchObject({ stdout: '', status: 0 });
  const cwd = join(temp, 'renamed');
  const [file] = [...files.keys()].filter((path) => path.startsWith('tests/replays/'));
  writeFileSync(join(cwd, 'run.json'), readFileSync(join(cwd, file)));
  const { stdout } = spawnSync('npm run replay -- run.json', {
    cwd,
    shell: true,
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/^ok .*ticks, won$/m);
});
