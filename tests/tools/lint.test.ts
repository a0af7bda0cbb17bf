import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();
const complaints = async (filePath, code) =>
  (await eslint.lintText(code, { filePath }))[0].messages.map(({ message }) => message);

test.each([
  ['src/systems/ui/Box.ts', "import '../../entities';", /only through createGame/],
  ['src/systems/ui/Box.ts', "import '../../config';", /only through createGame/],
  ['src/systems/ui/Box.ts', "import '../../main';", /only through createGame/],
  ['tools/headless/try.ts', "import '../../src/scenes/GameScene';", /only through createGame/],
  ['src/systems/loop/Part.ts', "import '../input';", /bare Phaser/],
  ['src/systems/replay/Part.ts', "import '../input';", /bare Phaser/],
])('%s may not say %s', async (file, code, message) => {
  expect(await complaints(file, code)).toEqual([expect.stringMatching(message)]);
});

test('a game may use the wall clock, timers, await and **', async () => {
  const code = 'export async function fall() { await setTimeout(fall, Date.now() ** 2); }';
  expect(await complaints('src/entities/Foe.ts', code)).toEqual([]);
});
