// npm run film -- REPLAY: the pictures for a game's page.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inputsOfVersion1, readTape } from '../../src/systems/engine/replay/forTools.ts';
import type { Replay } from '../../src/systems/engine/replay/index.ts';
import { CONFIG as config } from '../itch/release.ts';
import { findBrowser, launchBrowser } from './browser.ts';
import { gifSizes } from './framing.ts';
import { scoresOf, stretchOf, type Moment } from './moments.ts';
import { findReplay, parseOptions, readReplay, USAGE, type Options } from './options.ts';
import { clearProgress, progress } from './progress.ts';
import { contactSheet } from './sheet.ts';
import { SHOTS, SKIM_FRAMES, type Made } from './shots.ts';
import { buildGame, openStudio, type Studio, type Take } from './studio.ts';
import { openWorkspace, type Workspace } from './workspace.ts';

const PAGE = 'release/page';

/** Plays all of the replay with nothing drawn, which also checks it. */
async function scout(take: Take, { ticks }: Replay): Promise<Moment[]> {
  if (!take.hasWebGL) console.warn('The game is drawn without WebGL, so with no tint or effects.');
  const moments: Moment[] = [];
  for (let more; (more = await take.call('skim', SKIM_FRAMES)).length > 0;) {
    moments.push(...more);
    progress('Checking the replay', more[0].tick / ticks);
  }
  return moments;
}

/** When the player did something. What comes before these is how the devices stood at the start. */
function inputTicksOf({ version, input }: Replay): number[] {
  const inputs = version === 1 ? inputsOfVersion1(input).slice(1) : readTape(input);
  return inputs.map(({ tick }) => tick).filter((tick) => tick >= 0);
}

async function makeAll(
  studio: Studio,
  replay: Replay,
  options: Options,
  workspace: Workspace,
): Promise<Made[]> {
  const moments = await studio(gifSizes(config)[0], true, (take) => scout(take, replay));
  const inputTicks = inputTicksOf(replay);
  const stretch = stretchOf(moments, inputTicks, options.from, options.to);
  const scores = scoresOf(moments, inputTicks);

  const made: Made[] = [];
  for (const kind of options.kinds) {
    made.push(
      ...(await SHOTS[kind]({ studio, config, options, moments, scores, stretch, workspace })),
    );
  }
  return made;
}

async function film(options: Options): Promise<void> {
  const file = findReplay(options.path);
  const replay = readReplay(file, config);
  const browserPath = findBrowser();
  const workspace = openWorkspace();

  progress('Building the game');
  const built = await buildGame(join(workspace.scratch, 'build'));
  const browser = await launchBrowser(browserPath);
  const made = await makeAll(openStudio(browser, built, replay), replay, options, workspace)
    .catch((cause: Error) => {
      throw new Error(`${file} was not filmed, and ${PAGE} is as it was.\n${cause.message}`, {
        cause,
      });
    })
    .finally(() => browser.close());
  writeFileSync(join(workspace.finished, 'index.html'), contactSheet(config.TITLE, made));
  workspace.deliver(PAGE);

  clearProgress();
  console.log(`\nFrom ${file}:`);
  for (const { name, width, height, about } of made) {
    const megabytes = (statSync(join(PAGE, name)).size / 1e6).toFixed(2);
    console.log(`  ${name.padEnd(18)}${`${width}×${height}`.padEnd(11)}${megabytes} MB  ${about}`);
  }
  console.log(`\nOpen ${PAGE}/index.html to see them all.`);
}

function stop(message: string, status: number): never {
  clearProgress();
  console.error(message);
  process.exit(status);
}

let options: Options;
try {
  options = parseOptions(process.argv.slice(2));
} catch (error) {
  stop(`${(error as Error).message}\n\n${USAGE}`, 2);
}
if (options.help) console.log(USAGE);
else await film(options).catch(({ message }: Error) => stop(message, 1));
