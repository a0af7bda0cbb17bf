import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { promisify } from 'node:util';

/** As in an owner's terminal, with nothing left over from the npm and Vitest that run this. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config)|npm_config_local_prefix|VITEST|NODE_ENV|INIT_CWD|GIT_)/.test(name),
  ),
);
env.NO_COLOR = '1';
for (const role of ['AUTHOR', 'COMMITTER']) {
  env[`GIT_${role}_NAME`] = 'test';
  env[`GIT_${role}_EMAIL`] = 'test@example.com';
}

export async function run(cwd, command, ...args) {
  mkdirSync(cwd, { recursive: true });
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}
