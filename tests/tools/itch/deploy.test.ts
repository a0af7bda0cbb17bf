import { copyFileSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { project } from './project.ts';

const PUSH = ['release/my-game-1.2.3.zip', 'ann/my-game:html5', '--userversion', '1.2.3'];

/** The stand-in is Node under the name butler, so `butler push` runs the script called push. */
function withButler({ target = 'Ann/My-Game', exitCode = 0 } = {}) {
  const { root, write, run } = project({ target });
  write('version', '');
  write(
    'push',
    `import { writeFileSync } from 'node:fs';
     writeFileSync('pushed.json', JSON.stringify(process.argv.slice(2)));
     process.exit(${exitCode});`,
  );
  if (process.platform === 'win32') copyFileSync(process.execPath, join(root, 'butler.exe'));
  else symlinkSync(process.execPath, join(root, 'butler'));

  const deploy = (args = [], env = {}) => {
    const result = run('deploy', args, { PATH: root + delimiter + process.env.PATH, ...env });
    const record = join(root, 'pushed.json');
    const pushed = existsSync(record) ? JSON.parse(readFileSync(record, 'utf8')) : null;
    return { ...result, pushed, built: existsSync(join(root, PUSH[0])) };
  };
  return { write, deploy };
}

const saying = (pattern) => ({ status: 1, stderr: expect.stringMatching(pattern) });

test('pushes the checked zip with its version', () => {
  const result = withButler().deploy();
  expect(result).toMatchObject({ status: 0, built: true, pushed: PUSH });
  expect(result.stdout).toContain('https://ann.itch.io/my-game');
});

test('a dry run stays one, also when npm takes the option for itself', () => {
  const dry = { status: 0, pushed: [...PUSH, '--dry-run'] };
  expect(withButler().deploy(['--dry-run'])).toMatchObject(dry);
  expect(withButler().deploy([], { npm_config_dry_run: 'true' })).toMatchObject(dry);
});

test('a mistyped option pushes nothing', () => {
  expect(withButler().deploy(['--dryrun'])).toMatchObject({ ...saying(/--dryrun/), pushed: null });
});

test.each(['', 'ann.itch.io/my-game', 'ann/my game'])(
  'target "%s" stops before the build',
  (target) => {
    expect(withButler({ target }).deploy()).toMatchObject({
      ...saying(/ITCH_TARGET.*'user\/game'/s),
      built: false,
    });
  },
);

test('with no butler it says where to get it, before the build', () => {
  const { root, run } = project({ target: 'ann/my-game' });
  expect(run('deploy', [], { PATH: root })).toMatchObject({ ...saying(/Install it/), stdout: '' });
});

test.each([
  [{ GITHUB_REF_TYPE: 'tag', GITHUB_REF_NAME: 'v1.2.4' }, /tag is v1.2.4.*says 1.2.3/],
  [{ GITHUB_ACTIONS: 'true', BUTLER_API_KEY: '' }, /secret BUTLER_API_KEY/],
])('on GitHub, %j stops before the build', (env, message) => {
  expect(withButler().deploy([], env)).toMatchObject({ ...saying(message), built: false });
});

test('a failed push says how to log in', () => {
  expect(withButler({ exitCode: 1 }).deploy()).toMatchObject(
    saying(/butler login.*BUTLER_API_KEY/),
  );
});

test('a build that breaks a rule is not pushed', () => {
  const { write, deploy } = withButler();
  write('dist/a..png', '');
  expect(deploy()).toMatchObject({ ...saying(/a\.\.png/), pushed: null });
});
