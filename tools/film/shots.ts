// Each kind of picture, from a take of its own at its own size.
import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import type { Point } from '../../src/systems/kit/levels/index.ts';
import type { Config } from '../../src/systems/services/settings/index.ts';
import type { Size } from '../assets/images.ts';
import { COVER, covering, followPlay, gifSizes, withLongSide } from './framing.ts';
import { fitGif, GIF_FPS } from './gif.ts';
import {
  FPS,
  FRAME_MS,
  highlight,
  highlights,
  liveliest,
  secondsOf,
  type Moment,
  type Stretch,
} from './moments.ts';
import type { Options } from './options.ts';
import { progress } from './progress.ts';
import type { Studio, Take } from './studio.ts';
import type { Workspace } from './workspace.ts';

const SCREENSHOT_WIDTH = 1280;
// A GIF is encoded in memory, so even one that was asked for has a limit.
const GIF_SECONDS = { chosen: 6, least: 3, most: 12 };
export const SKIM_FRAMES = 300;

export interface Shoot {
  studio: Studio;
  config: Config;
  options: Options;
  moments: Moment[];
  scores: number[];
  stretch: Stretch;
  workspace: Workspace;
}

export interface Made extends Size {
  name: string;
  /** What was chosen for it. */
  about: string;
}

export const SHOTS = { screenshots, gif, cover, still, video };

async function screenshots({
  studio,
  config,
  options,
  moments,
  scores,
  stretch,
  workspace,
}: Shoot): Promise<Made[]> {
  const size = covering(config, { width: Math.max(SCREENSHOT_WIDTH, config.CANVAS.width) });
  return studio(size, options.hud, async (take) => {
    const made: Made[] = [];
    const taken: string[] = [];
    let next = 0;
    for (const frame of highlights(scores, stretch)) {
      progress('Taking screenshots', frame / stretch.to);
      await skip(take, frame - next);
      next = frame + 1;
      const png = await take.call('shoot', FRAME_MS);
      const name = `screenshot-${made.length + 1}.png`;
      await sharp(Buffer.from(png, 'base64')).removeAlpha().toFile(join(workspace.finished, name));
      const doubt = taken.includes(png) ? ', the same as another: film a livelier run' : '';
      taken.push(png);
      made.push({
        name,
        ...size,
        about: `at ${(moments[frame].ms / 1000).toFixed(1)} s, tick ${moments[frame].tick}${doubt}`,
      });
    }
    return made;
  });
}

async function gif(shoot: Shoot): Promise<Made[]> {
  const sizes = gifSizes(shoot.config);
  const drawn = gifFrames(shoot);
  await shoot.studio(sizes[0], shoot.options.hud, (take) => playGif(shoot, take, 'the GIF', drawn));
  const files = drawn.map((frame) => frameFile(shoot, frame));
  return [await writeGif(shoot, 'play.gif', files, sizes)];
}

async function cover(shoot: Shoot): Promise<Made[]> {
  const files = await shootCover(shoot, gifFrames(shoot));
  return [
    await writeStill(shoot, files[stillFrame(shoot)]),
    await writeGif(shoot, 'cover.gif', files, [COVER]),
  ];
}

/** The cover without its GIF. */
async function still(shoot: Shoot): Promise<Made[]> {
  const [file] = await shootCover(shoot, [stillFrame(shoot)]);
  return [await writeStill(shoot, file)];
}

/** These frames of the cover's GIF, cropped and under the banner. Returns their files. */
async function shootCover(shoot: Shoot, drawn: number[]): Promise<string[]> {
  const { studio, config } = shoot;
  const whole = covering(config, COVER);
  const { foci, banner } = await studio(whole, false, async (take) => ({
    foci: await playGif(shoot, take, 'the cover', drawn),
    banner: Buffer.from(await take.call('banner', config.TITLE, COVER.width), 'base64'),
  }));

  const corners = followPlay(foci, whole);
  const high = foci.filter(({ y }, i) => y * whole.height - corners[i].y < COVER.height / 3);
  const gravity = high.length > foci.length / 3 ? 'south' : 'north';
  const files: string[] = [];
  for (const frame of drawn) {
    progress('Cropping the cover', files.length / drawn.length);
    const { x: left, y: top } = corners[frame];
    const file = join(shoot.workspace.scratch, `cover-${frame}.png`);
    await sharp(frameFile(shoot, frame))
      .extract({ left, top, ...COVER })
      .composite([{ input: banner, gravity }])
      .png({ compressionLevel: 1 })
      .toFile(file);
    files.push(file);
  }
  return files;
}

/** Which frame of the cover's GIF is the still cover. */
function stillFrame(shoot: Shoot): number {
  const stretch = gifStretch(shoot);
  const upToBest = { from: stretch.from, to: highlight(shoot.scores, stretch) + 1 };
  return framesIn(upToBest, GIF_FPS * shoot.options.slomo) - 1;
}

async function writeStill(shoot: Shoot, file: string): Promise<Made> {
  const name = 'cover.png';
  await sharp(file).removeAlpha().toFile(join(shoot.workspace.finished, name));
  const { ms } = shoot.moments[highlight(shoot.scores, gifStretch(shoot))];
  return { name, ...COVER, about: `at ${(ms / 1000).toFixed(1)} s` };
}

async function video({
  studio,
  config,
  options,
  moments,
  stretch,
  workspace,
}: Shoot): Promise<Made[]> {
  const { width, height } = withLongSide(config, options.videoSize);
  const size = { width: width + (width % 2), height: height + (height % 2) }; // H.264 has no odd sizes
  const { slomo, hud } = options;
  const name = 'trailer.mp4';
  const file = openSync(join(workspace.finished, name), 'w');
  const frames = framesIn(stretch, FPS * slomo);
  const { codecs, unheard } = await studio(size, hud, async (take) => {
    await take.page.exposeFunction('writeVideo', (position: number, data: Uint8Array) => {
      for (let done = 0; done < data.length;)
        done += writeSync(file, data, done, undefined, position + done);
    });
    await take.call('openVideo');
    await skip(take, stretch.from);
    for (let i = 0; i < frames; i++) {
      progress('Filming the video', i / frames);
      await take.call('record', i === 0 ? FRAME_MS : FRAME_MS / slomo, slomo);
    }
    return take.call('finishVideo');
  }).finally(() => closeSync(file));
  const lacks = unheard.length > 0 ? `. Its sound lacks the game's ${unheard.join(', ')}` : '';
  const about = `${secondsOf(moments, stretch)}, ${frames} frames at ${FPS} a second, ${codecs.join(' and ')}${lacks}`;
  return [{ name, ...size, about }];
}

/** How many frames show a stretch, at so many to each second of play. None lies past its last. */
const framesIn = ({ from, to }: Stretch, rate: number): number =>
  Math.floor(((to - from - 1) * rate) / FPS + 1e-9) + 1;

const isAskedFor = ({ from, to }: Options): boolean => from !== undefined && to !== undefined;

function gifStretch({ options, scores, stretch }: Shoot): Stretch {
  const seconds = isAskedFor(options) ? GIF_SECONDS.most : GIF_SECONDS.chosen;
  return liveliest(scores, stretch, (seconds * FPS) / options.slomo);
}

async function skip(take: Take, frames: number): Promise<void> {
  for (let left = frames; left > 0; left -= SKIM_FRAMES) {
    if (frames > 10 * SKIM_FRAMES) progress('Winding on', 1 - left / frames);
    await take.call('skim', Math.min(left, SKIM_FRAMES));
  }
}

/** The number of each frame of a GIF, from 0. */
function gifFrames(shoot: Shoot): number[] {
  const length = framesIn(gifStretch(shoot), GIF_FPS * shoot.options.slomo);
  return Array.from({ length }, (_, frame) => frame);
}

const frameFile = ({ workspace }: Shoot, frame: number): string =>
  join(workspace.scratch, `frame-${frame}.png`);

/** Plays every frame of a GIF, and draws some to their files. Returns where the play is in each. */
async function playGif(shoot: Shoot, take: Take, what: string, drawn: number[]): Promise<Point[]> {
  const frames = gifFrames(shoot);
  const foci: Point[] = [];
  await skip(take, gifStretch(shoot).from);
  for (const frame of frames) {
    progress(`Filming ${what}`, frame / frames.length);
    const ms = frame === 0 ? FRAME_MS : 1000 / (GIF_FPS * shoot.options.slomo);
    if (drawn.includes(frame)) {
      writeFileSync(frameFile(shoot, frame), await take.call('shoot', ms), 'base64');
    } else {
      await take.call('pass', ms);
    }
    foci.push(await take.call('focus'));
  }
  return foci;
}

async function writeGif(shoot: Shoot, name: string, files: string[], sizes: Size[]): Promise<Made> {
  const { config, options, moments, workspace } = shoot;
  const leastFrames = isAskedFor(options) ? files.length : GIF_SECONDS.least * GIF_FPS;
  const footage = { name, files, sizes, leastFrames, pixelArt: config.PIXEL_ART ?? false };
  const { bytes, size, colours, frames, skipped } = await fitGif(footage, options.gifBytes);
  writeFileSync(join(workspace.finished, name), bytes);

  const frameOf = (index: number): number =>
    gifStretch(shoot).from + Math.floor((index * FPS) / GIF_FPS / options.slomo);
  const shown = secondsOf(moments, {
    from: frameOf(skipped),
    to: frameOf(skipped + frames - 1) + 1,
  });
  return {
    name,
    ...size,
    about: `${shown}, ${frames} frames at ${GIF_FPS} a second, ${colours} colours`,
  };
}
