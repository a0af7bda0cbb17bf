import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();
const complaints = async (filePath, code) =>
  (await eslint.lintText(code, { filePath }))[0].messages.map(({ message }) => message);

test.each([
  ['src/entities/Foe.ts', "import '../scenes/GameScene';", /does not import a scene/],
  ['src/systems/ui/Box.ts', "import '../../entities';", /knows nothing/],
  ['src/systems/ui/Box.ts', "import '../../config';", /knows nothing/],
  ['src/systems/ui/Box.ts', "import '../../theme';", /knows nothing/],
  ['tools/headless/try.ts', "import '../../src/scenes/GameScene';", /A tool knows/],
  ['src/systems/loop/Part.ts', "import '../input';", /Phaser alone/],
  ['src/entities/Foe.ts', 'Math.random();', /loop.rng/],
  ['src/entities/Foe.ts', 'Phaser.Math.Between(1, 6);', /loop.rng/],
  ['src/entities/Foe.ts', 'Phaser.Math.RND.frac();', /loop.rng/],
  ['src/entities/Foe.ts', 'Phaser.Geom.Circle.Random(area);', /loop.rng/],
  ['src/scenes/GameScene.ts', 'Date.now();', /loop.tick/],
  ['src/entities/Foe.ts', 'use(2 ** 0.5);', /Math.pow/],
])('%s may not say %s', async (file, code, message) => {
  expect(await complaints(file, code)).toEqual([expect.stringMatching(message)]);
});

test("Phaser's other Betweens are not random", async () => {
  const code = 'Phaser.Math.Distance.Between(0, 0, 1, 1); Phaser.Math.Angle.Between(0, 0, 1, 1);';
  expect(await complaints('src/entities/Foe.ts', code)).toEqual([]);
});
