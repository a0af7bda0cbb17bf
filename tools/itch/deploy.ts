// Builds the release zip and pushes it to itch.io with butler.
import { spawnSync } from 'node:child_process';
import { CONFIG, RELEASE_ZIP, VERSION } from './release.ts';

const CHANNEL = 'html5';
const { ITCH_TARGET = '' } = CONFIG;

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

const options = process.argv.slice(2);
const unknown = options.find((option) => option !== '--dry-run');
if (unknown) stop(`Unknown option ${unknown}. The only one is: npm run deploy -- --dry-run`);
// Without the lone --, npm keeps the option for itself. That must not turn into a real push.
const dryRun = options.length > 0 || process.env.npm_config_dry_run === 'true';

const target = ITCH_TARGET.toLowerCase();
if (!/^\w[\w-]*\/[\w-]+$/.test(target)) {
  stop(`ITCH_TARGET in src/config.ts is '${ITCH_TARGET}'.
Create the game's page at https://itch.io/game/new. If its address is user.itch.io/game, set
ITCH_TARGET to 'user/game'.`);
}

const { GITHUB_ACTIONS, GITHUB_REF_TYPE, GITHUB_REF_NAME, BUTLER_API_KEY } = process.env;
if (GITHUB_REF_TYPE === 'tag' && GITHUB_REF_NAME !== `v${VERSION}`) {
  stop(`The tag is ${GITHUB_REF_NAME}, but package.json says ${VERSION}. Tag with npm version.`);
}
if (GITHUB_ACTIONS && !BUTLER_API_KEY && !dryRun) stop('Add the repository secret BUTLER_API_KEY.');

const { error } = spawnSync('butler', ['version']);
if (error) {
  stop(`Cannot run butler, itch.io's upload tool (${error.message}).
Install it from https://itch.io/docs/butler/installing.html, put it on your PATH and run
"butler login". Or run "npm run zip" and upload the zip on your game's Edit page.`);
}

// On Windows, npm is a script that only a shell can start.
if (spawnSync('npm run zip', { shell: true, stdio: 'inherit' }).status !== 0) {
  stop('Nothing was pushed, because the build failed.');
}

const push = ['push', RELEASE_ZIP, `${target}:${CHANNEL}`, '--userversion', VERSION];
if (dryRun) push.push('--dry-run');
console.log(`\nbutler ${push.join(' ')}`);
if (spawnSync('butler', push, { stdio: 'inherit' }).status !== 0) {
  stop(`butler failed; its reason is above.
Not logged in? Run "butler login" once, or in CI set the secret BUTLER_API_KEY.
Unknown game? Create its page at https://itch.io/game/new, and check ITCH_TARGET in src/config.ts.`);
}

const [user, game] = target.split('/');
console.log(
  dryRun
    ? 'That was a dry run: nothing was uploaded.'
    : `Pushed ${VERSION} to https://${user}.itch.io/${game}. After a first push, enter the settings above.`,
);
