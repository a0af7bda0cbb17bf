import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { copyProject } from '../browser/project.ts';

const project = copyProject();
afterAll(() => project.remove());

const tool = (name, ...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', `tools/${name}.ts`, ...args], {
    cwd: project.root,
    env: { ...process.env, INIT_CWD: project.root },
    encoding: 'utf8',
  });
const lineOf = (path, words) =>
  readFileSync(join(project.root, path), 'utf8')
    .split('\n')
    .findIndex((line) => line.includes(words)) + 1;

test('it finds nothing in the demo, and plays the same way for a seed', () => {
  const play = () => tool('monkey', '--ticks', '900', '3-return-to-sender');
  const { status, stdout } = play();
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^ok {2}3-return.*: 900 ticks/)]);
  expect(stdout).toContain('never reached: 1-first-steps, 2-slow-down, 4-heavy-lifting, 5-all');
  expect(play().stdout).toBe(stdout);
});

test('it finds a planted fault of each kind, and saves a replay that shows it', () => {
  const player = 'src/entities/Player.ts';
  project.edit(player, 'export class', 'let spins = 0;\nexport class');
  project.edit(player, 'extends Entity {', 'extends Entity {\n  static turns = 0;');
  project.edit(
    player,
    '    this.setAngularVelocity(',
    `    const fault = actions.pressed('rotate') && actions.held('left') && this.scene.level.name[0];
    if (fault === '1') throw new Error('planted');
    if (fault === '2') this.x = NaN;
    if (fault === '3') this.y += ++spins / 1000;
    if (fault === '4') this.x += (Player.turns += 2 ** 0.5) / 1000;
    this.setAngularVelocity(`,
  );
  project.edit(
    'src/scenes/GameScene.ts',
    '  protected onWin',
    `  render(): void {
    if (this.level.name[0] === '5' && this.player.spinning) throw new Error('in the draw');
  }
  protected onWin`,
  );
  const crashes = [
    `planted (at ${player}:${lineOf(player, 'planted')})`,
    `in the draw (at src/scenes/GameScene.ts:${lineOf('src/scenes/GameScene.ts', 'in the draw')})`,
  ];
  const { status, stdout } = tool('monkey', '--ticks', '900');
  expect(stdout.split('\n').filter((line) => !line.includes('Its replay is'))).toEqual([
    ...[
      crashes[0],
      'The position of Player "player" in Game is not finite',
      `These outlive a run: spins in ${player}. The rule: keep no state outside the scene`,
      `Player in ${player}`,
      crashes[1],
      'found 5 faults',
    ].map((words) => expect.stringContaining(words)),
    '',
  ]);
  expect(status).toBe(1);

  // Only a second playback finds the variable changed.
  const again = 'release/monkey/3-return-to-sender.replay.json';
  const replayed = tool('replay', 'release/monkey', again).stdout;
  for (const words of [...crashes, `spins in ${player}`]) expect(replayed).toContain(words);
});

test('it plays a named scene by its own keys and buttons', () => {
  writeFileSync(
    join(project.root, 'src/scenes/Safe.ts'),
    `import { FixedStepScene } from 'tickstart';
    export class Safe extends FixedStepScene {
            create() {
        const key = this.input.keyboard.addKey('J');
        this.add.zone(50, 50, 4, 4).setInteractive().on('pointerdown', () => {
          if (key.isDown) throw new Error('cracked');
        });
      }
    }`,
  );
  project.edit('src/main.ts', /^/, "import { Safe } from './scenes/Safe';\n");
  project.edit('src/main.ts', 'Hud:', 'Safe, Hud:');
  expect(tool('monkey', '--scene', 'Safe').stdout).toMatch(/^FAILED {2}Safe, at tick \d+: cracked/);
});

describe('in a card game', () => {
  beforeAll(() => {
    cpSync('tests/tools/monkey/cards.ts', join(project.root, 'src/scenes/cards.ts'));
    project.edit('src/main.ts', /^/, "import { Fight, Shop, Vault } from './scenes/cards';\n");
    project.edit('src/main.ts', 'Hud:', 'Fight, Shop, Vault, Hud:');
  });
  const play = (...args) => tool('monkey', '--scene', 'Fight', ...args).stdout;

  test('it wins the first fight by drags, goes on to the shop, and says what it never reached', () => {
    const report = play('--ticks', '1800');
    expect(report).toMatch(/^ok {2}Fight: 1800 ticks/m);
    expect(report).toContain('The shop is open');
    const scenes = /^Scenes that it never reached: (.*)/m.exec(report)[1].split(', ');
    expect(scenes).toContain('Vault');
    for (const key of ['Fight', 'Shop', 'Pause']) expect(scenes).not.toContain(key);
    expect(report).toMatch(/^Levels that it never reached: 1-first-steps, 2-slow-down/m);
    expect(play('--ticks', '1800')).toBe(report);
  });

  test('it starts with the data that it is given, and each time from a fresh save', () => {
    const report = play('--ticks', '900', '--data', '{"blow":100}');
    expect(Number(/in (\d+) runs/.exec(report)[1])).toBeGreaterThan(5);
    expect(new Set(report.match(/^The hero has .*/gm))).toEqual(
      new Set(['The hero has 12 hearts and 0 scars in fight 1']),
    );
    expect(report).toMatch(/^Scenes that it never reached: .*Shop, Vault/m);
  });

  test('a fault beyond the first scene comes with the replay of that scene', () => {
    expect(play('--data', '{"isCursed":true}')).toMatch(/^FAILED {2}Fight, at tick \d+: cursed/m);
    const file = 'release/monkey/Fight.replay.json';
    expect(JSON.parse(readFileSync(join(project.root, file), 'utf8')).scene).toBe('Shop');
    expect(tool('replay', file).stdout).toContain('cursed');
  });
});

test.each([
  [['--ticks', 'many'], '--ticks takes'],
  [['--data', '{floor:2}'], '--data takes'],
  [['--data', '[2]'], '--data takes'],
  [['--scene', 'Menu'], 'Menu is not a FixedStepScene'],
  [['--scene', 'Nowhere'], 'no scene "Nowhere"'],
  [['--sead', '1'], '--sead'],
])('it refuses %j', (args, message) => {
  expect(tool('monkey', ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
