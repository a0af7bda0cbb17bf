import sharp from 'sharp';
import type { Size } from '../assets/images.ts';
import { progress } from './progress.ts';

/** A GIF's delays are in hundredths of a second, so 30 and 60 would be uneven. */
export const GIF_FPS = 25;
const [MOST_COLOURS, FEWER_COLOURS] = [256, 64];
// What fewer colours leave of a file, roughly, and how its size goes with its width.
const [FEWER_COLOURS_SHARE, WIDTH_POWER] = [0.75, 1.5];
// Aiming a little low saves another try.
const AIM = 0.94;

export interface Footage {
  name: string;
  /** A picture for each frame. */
  files: string[];
  /** Those that it may have, the largest first. */
  sizes: Size[];
  /** It is made smaller before it is cut shorter than this. */
  leastFrames: number;
  pixelArt: boolean;
}

export interface Plan {
  size: Size;
  colours: number;
  frames: number;
}

/** A looping GIF within a limit. It gives up colours, then length at both ends, then size. */
export async function fitGif(
  footage: Footage,
  limit: number,
): Promise<Plan & { bytes: Buffer; skipped: number }> {
  let plan: Plan = { size: footage.sizes[0], colours: MOST_COLOURS, frames: footage.files.length };
  for (;;) {
    const skipped = Math.floor((footage.files.length - plan.frames) / 2);
    const bytes = await encode(footage, plan, skipped);
    if (bytes.length < limit) return { ...plan, bytes, skipped };
    if (plan.frames <= 2) throw new Error(`No ${footage.name} fits in ${limit} bytes.`);
    plan = shrink(footage, plan, (AIM * limit) / bytes.length);
  }
}

/** A plan that should take about `share` of the room. */
function shrink({ sizes, leastFrames }: Footage, plan: Plan, share: number): Plan {
  if (plan.colours > FEWER_COLOURS) share /= FEWER_COLOURS_SHARE;
  const framesAt = ({ width }: Size): number =>
    Math.min(
      Math.floor(plan.frames * share * (plan.size.width / width) ** WIDTH_POWER),
      plan.frames,
    );
  const fits = (size: Size): boolean =>
    size.width <= plan.size.width && framesAt(size) >= Math.min(leastFrames, plan.frames);
  const size = sizes.find(fits) ?? sizes.at(-1)!;
  return { size, colours: FEWER_COLOURS, frames: Math.max(framesAt(size), 2) };
}

async function encode(
  { name, files, pixelArt }: Footage,
  plan: Plan,
  skipped: number,
): Promise<Buffer> {
  const { size, colours, frames } = plan;
  progress(`Trying ${name} at ${size.width}×${size.height}, ${frames} frames, ${colours} colours`);
  const frameBytes = 3 * size.width * size.height;
  const strip = Buffer.alloc(frames * frameBytes);
  for (let i = 0; i < frames; i++) {
    const sized = sharp(files[skipped + i]).resize({
      ...size,
      fit: 'fill',
      kernel: pixelArt ? 'nearest' : 'mitchell',
    });
    (await sized.removeAlpha().raw().toBuffer()).copy(strip, i * frameBytes);
  }
  const raw = {
    width: size.width,
    height: frames * size.height,
    pageHeight: size.height,
    channels: 3 as const,
  };
  return sharp(strip, { raw, limitInputPixels: false })
    .gif({
      colours,
      loop: 0,
      delay: Array(frames).fill(1000 / GIF_FPS),
      dither: 0, // it crawls from frame to frame, and doubles the file
      effort: 4,
      keepDuplicateFrames: true,
      interFrameMaxError: pixelArt ? 0 : 3,
    })
    .toBuffer();
}
