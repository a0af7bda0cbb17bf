import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cruise } from 'dependency-cruiser';
import { ESLint } from 'eslint';
import { expect, onTestFinished, test } from 'vitest';
import layers from '../../.dependency-cruiser.js';

const eslint = new ESLint();
const complaints = async (filePath, code) =>
  (await eslint.lintText(code, { filePath }))[0].messages.map(({ message }) => message);

/** A small package whose imports keep every rule. */
const LAWFUL = {
  'src/main.ts': '',
  'src/systems/engine/loop/index.ts': "export * from './Loop';",
  'src/systems/engine/loop/Loop.ts': '',
  'src/systems/engine/replay/index.ts': "import '../loop';",
  'src/systems/services/ui/index.ts': "import '../../engine/replay';",
  'tools/try.ts': "import '../src/systems/engine/loop/index.ts';",
};

async function brokenRules(files) {
  const baseDir = realpathSync(mkdtempSync(join(tmpdir(), 'layers-')));
  onTestFinished(() => rmSync(baseDir, { recursive: true }));
  for (const [path, code] of Object.entries({ ...LAWFUL, ...files })) {
    mkdirSync(dirname(join(baseDir, path)), { recursive: true });
    writeFileSync(join(baseDir, path), code);
  }
  const options = { ...layers.options, baseDir, validate: true, ruleSet: layers };
  const { output } = await cruise(['src/systems', 'tools'], options);
  return [...new Set(output.summary.violations.map(({ rule }) => rule.name))];
}

test('imports that run down through indexes break no rule', async () => {
  expect(await brokenRules({})).toEqual([]);
});

const [LOOP, UI] = ['src/systems/engine/loop/Loop.ts', 'src/systems/services/ui/Box.ts'];

test.each([
  [UI, "import '../../../main';", 'tickstart-knows-a-game-only-through-createGame'],
  ['tools/try.ts', "import '../src/main';", 'tickstart-knows-a-game-only-through-createGame'],
  [UI, "import '../../../../tools/try';", 'the-browser-imports-no-tool'],
  [LOOP, "import '../../services/ui';", 'engine-imports-no-higher-layer'],
  [LOOP, "import type { A } from '../replay';", 'no-circle-of-folders'],
  [UI, "import('../../engine/loop/Loop');", 'another-folder-only-by-its-index'],
  ['tools/try.ts', `import '../${LOOP}';`, 'tools-take-only-what-a-folder-offers'],
])('%s may not say %s', async (file, code, rule) => {
  expect(await brokenRules({ [file]: code })).toContain(rule);
});

test.each([
  'camera._follow = null;',
  "Reflect.get(manager, '_queue');",
  'Text.prototype.draw = f;',
])('only the door may say %s', async (code) => {
  expect(await complaints(UI, code)).toEqual([expect.stringContaining('only in engine/patches')]);
  expect(await complaints('src/systems/engine/patches/new.ts', code)).toEqual([]);
});

test('a game imports the package by its name', async () => {
  expect(await complaints('src/entities/Foe.ts', "import '../systems/engine/loop';")).toEqual([
    expect.stringContaining("A game imports from 'tickstart'"),
  ]);
});

test('a game may use the wall clock, timers, await and **', async () => {
  const code = 'export async function fall() { await setTimeout(fall, Date.now() ** 2); }';
  expect(await complaints('src/entities/Foe.ts', code)).toEqual([]);
});
