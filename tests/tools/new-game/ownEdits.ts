// What an owner does to a 0.2.0 game by following its manual.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function write(game: string, path: string, text: string | Buffer): void {
  mkdirSync(dirname(join(game, path)), { recursive: true });
  writeFileSync(join(game, path), text);
}

export function edit(game: string, path: string, from: string, to: string): void {
  const text = readFileSync(join(game, path), 'utf8');
  if (!text.includes(from)) throw new Error(`${path} does not hold: ${from}`);
  write(game, path, text.replace(from, to));
}

const EXTRAS = `import { save } from '../save';
import { double } from '../systems/double';
import { Menu, Screen } from '../systems/ui';
import { t } from '../systems/words';

export class ExtrasScene extends Screen {
  constructor() {
    super('Extras');
  }

  create(): void {
    this.addFrame(t('Extras'), () => this.close());
    new Menu(this, -290, [{ label: t('Gold'), value: () => \`\${double(save.data.gold)}\` }]);
  }
}
`;

const COIN = `import { save } from '../save';
import { Entity, type Point } from './Entity';
import type { World } from './World';

export class Coin extends Entity {
  constructor(scene: World, at: Point) {
    super(scene, at, 'coin', 0.5);
  }

  update(): void {
    if (!this.touches(this.scene.player)) return;
    save.update((data) => data.gold++);
    this.destroy();
  }
}
`;

const PLAYTEST = `import { expect, test } from 'vitest';
import { GAME_ID } from '../../src/config';
import { Coin } from '../../src/entities/Coin';
import { save } from '../../src/save';
import { playtest } from '../../tools/headless/playtest';

test('an old save opens, and a coin adds to it', async () => {
  const run = await playtest('1-first-steps');
  const data = { coins: 7, music: 0.3 };
  localStorage.setItem(\`\${GAME_ID}:save\`, JSON.stringify({ version: 1, data }));
  new Coin(run.scene, run.scene.player);
  run.wait(3);
  expect(save.data).toMatchObject({ gold: 8, music: 0.3 });
  expect(run.scene.registry.get('gold')).toBe(8);
});

test('the config holds', async () => {
  const { game } = (await playtest('1-first-steps')).scene;
  expect(game.config.maxTextures).toBe(-1);
  expect(game.config.backgroundColor.color).toBe(0x112233);
  expect(game.registry.get('mine')).toBe(true);
  expect(Object.keys(game.scene.keys)).toContain('Extras');
});
`;

const STAMP = `const stamp = () => ({ name: 'stamp', transformIndexHtml: () => [{ tag: 'my-stamp' }] });

export default`;

/** For the demo. None of this changes how its levels play. */
export function makeOwnEdits(game: string): void {
  write(game, 'src/scenes/ExtrasScene.ts', EXTRAS);
  write(game, 'src/entities/Coin.ts', COIN);
  write(game, 'src/systems/double.ts', 'export const double = (n: number): number => n * 2;\n');
  write(game, 'tests/playtests/own.test.ts', PLAYTEST);
  const images = join(game, 'public/assets/images');
  cpSync(join(images, 'gem.svg'), join(images, 'coin.svg'));
  for (const [path, from, to] of [
    ['src/scenes/index.ts', 'import { GameS', "import { ExtrasScene } from './ExtrasScene';\n$&"],
    ['src/scenes/index.ts', '  Overlay:', '  Extras: ExtrasScene,\n$&'],
    [
      'src/scenes/PauseScene.ts',
      "t('Settings'), choose: () => this.open('Settings')",
      "t('Extras'), choose: () => this.open('Extras')",
    ],
    ['src/scenes/PlayScene.ts', 'delayedCall(700', 'delayedCall(900'],
    ['src/scenes/BootScene.ts', '600, 16, theme.color.line', '600, 20, theme.color.line'],
    ['src/scenes/progress.ts', 'furthest + 1', 'furthest + 2'],
    ['src/save.ts', '  master:', '  gold: v.optional(v.number(), 0),\n$&'],
    ['src/save.ts', '[] = []', '[] = [({ coins, ...rest }) => ({ ...rest, gold: coins })]'],
    ['src/save.ts', '    useLanguage(', "    game.registry.set('gold', save.data.gold);\n$&"],
    ['src/config.ts', "ITCH_TARGET = ''", "ITCH_TARGET = 'me/game'"],
    ['src/theme.ts', '0x0e1226', '0x112233'],
    ['src/game.ts', 'maxTextures: 1', 'maxTextures: -1'],
    ['src/game.ts', 'snap: false', 'maxPixels: 1e6'],
    ['src/game.ts', '      game.registry', "      game.registry.set('mine', true);\n$&"],
    ['src/systems/loop/Loop.ts', 'export class', '// mine\n$&'],
    ['vite.config.ts', 'export default', STAMP],
    ['vite.config.ts', '    assets(),\n', '$&    stamp(),\n'],
    ['vitest.config.ts', '60_000', '90_000'],
    ['tsconfig.json', '"strict": true', '"strict": true,\n    "noUnusedLocals": true'],
    ['eslint.config.js', "'no-undef': 'off'", "'no-undef': 'off', eqeqeq: 'error'"],
    ['index.html', 'background: #0e1226', 'background: #112233'],
    ['.gitignore', 'dist/\n', '$&notes/\n'],
  ]) {
    edit(game, path, from, to);
  }
}
