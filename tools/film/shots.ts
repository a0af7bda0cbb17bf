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
  /** Where the files are made. */
  folder: string;
}

export interface Made extends Size {
  name: string;
  /** What was chosen for it. */
  about: string;
}

export const SHOTS = { screenshots, gif, cover, video };

async function screenshots({
  studio,
  config,
  options,
  moments,
  scores,
  stretch,
  folder,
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
      const { png } = await take.call('shoot', FRAME_MS);
      const name = `screenshot-${made.length + 1}.png`;
      await sharp(Buffer.from(png, 'base64')).removeAlpha().toFile(join(folder, name));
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
  const frames = await shoot.studio(sizes[0], shoot.options.hud, (take) =>
    shootGif(shoot, take, 'the GIF'),
  );
  return [
    await writeGif(
      shoot,
      'play.gif',
      frames.map(({ file }) => file),
      sizes,
    ),
  ];
}

async function cover(shoot: Shoot): Promise<Made[]> {
  const { studio, config, options, scores, folder } = shoot;
  const whole = covering(config, COVER);
  const [frames, banner] = await studio(
    whole,
    false,
    async (take) =>
      [
        await shootGif(shoot, take, 'the cover'),
        Buffer.from(await take.call('banner', config.TITLE, COVER.width), 'base64'),
      ] as const,
  );

  const corners = followPlay(
    frames.map(({ focus }) => focus),
    whole,
  );
  const isHigh = frames.map(
    ({ focus }, i) => focus.y * whole.height - corners[i].y < COVER.height / 3,
  );
  const gravity = isHigh.filter(Boolean).length > frames.length / 3 ? 'south' : 'north';
  const files = frames.map(({ file }) => `${file}.cover.png`);
  for (const [i, { x: left, y: top }] of corners.entries()) {
    progress('Cropping the cover', i / frames.length);
    const cropped = sharp(frames[i].file).extract({ left, top, ...COVER });
    await cropped
      .composite([{ input: banner, gravity }])
      .png({ compressionLevel: 1 })
      .toFile(files[i]);
  }

  const { from, to } = gifStretch(shoot);
  const best = highlight(scores, { from, to });
  const still = files[Math.floor(((best - from) * options.slomo * GIF_FPS) / FPS)] ?? files.at(-1);
  await sharp(still).removeAlpha().toFile(join(folder, 'cover.png'));
  const about = `at ${(shoot.moments[best].ms / 1000).toFixed(1)} s`;
  return [
    { name: 'cover.png', ...COVER, about },
    await writeGif(shoot, 'cover.gif', files, [COVER]),
  ];
}

async function video({
  studio,
  config,
  options,
  moments,
  stretch,
  folder,
}: Shoot): Promise<Made[]> {
  const { width, height } = withLongSide(config, options.videoSize);
  const size = { width: width + (width % 2), height: height + (height % 2) }; // H.264 has no odd sizes
  const { slomo, hud } = options;
  const name = 'trailer.mp4';
  const file = openSync(join(folder, name), 'w');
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

async function shootGif(
  shoot: Shoot,
  take: Take,
  what: string,
): Promise<{ file: string; focus: Point }[]> {
  const stretch = gifStretch(shoot);
  const rate = GIF_FPS * shoot.options.slomo;
  const count = framesIn(stretch, rate);
  const frames = [];
  await skip(take, stretch.from);
  for (let i = 0; i < count; i++) {
    progress(`Filming ${what}`, i / count);
    const { png, focus } = await take.call('shoot', i === 0 ? FRAME_MS : 1000 / rate);
    const file = join(shoot.folder, `frame-${i}.png`);
    writeFileSync(file, png, 'base64');
    frames.push({ file, focus });
  }
  return frames;
}

async function writeGif(shoot: Shoot, name: string, files: string[], sizes: Size[]): Promise<Made> {
  const { config, options, moments, folder } = shoot;
  const leastFrames = isAskedFor(options) ? files.length : GIF_SECONDS.least * GIF_FPS;
  const footage = { name, files, sizes, leastFrames, pixelArt: config.PIXEL_ART ?? false };
  const { bytes, size, colours, frames, skipped } = await fitGif(footage, options.gifBytes);
  writeFileSync(join(folder, name), bytes);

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
