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
  ['src/scenes/Shop.ts', 'export class A extends FixedStepScene { at = new Date() }', /loop.tick/],
  ['src/entities/Foe.ts', 'setTimeout(go);', /delayedCall/],
  ['src/entities/Foe.ts', 'export let count = 0; count++;', /outlives a run/],
  ['src/scenes/GameScene.ts', 'Date.now();', /loop.tick/],
  ['src/scenes/GameScene.ts', 'use(this.sys.game.loop.delta);', /loop.tick/],
  ['src/entities/Foe.ts', 'use(this.scene.game.getTime());', /loop.tick/],
  ['src/entities/Foe.ts', 'export async function fall() { await wait(); }', /Use a callback/],
  ['src/entities/Foe.ts', 'use(2 ** 0.5);', /Math.pow/],
])('%s may not say %s', async (file, code, message) => {
  expect(await complaints(file, code)).toEqual([expect.stringMatching(message)]);
});

test.each([
  ['src/entities/Foe.ts', 'Math.random(); Phaser.Math.Between(1, 6); Phaser.Math.RND.frac();'],
  ['src/entities/Foe.ts', 'use(this.scene.time.now, this.scene.loop.tick, this.anims.getFrame());'],
  ['src/scenes/Clock.ts', 'export class A extends Phaser.Scene { at = Date.now() }'],
  ['src/scenes/Clock.ts', 'export const at = Date.now(); // extends FixedStepScene'],
])('%s may say %s', async (file, code) => {
  expect(await complaints(file, code)).toEqual([]);
});
