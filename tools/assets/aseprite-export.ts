// Does what Aseprite's Export Sprite Sheet would, so that the result is an atlas like any other.
import { readAseprite, type Sprite } from './aseprite.ts';
import { stemOf } from './names.ts';
import { redraw, within, writePng } from './pixels.ts';
import type { Content } from './read.ts';

export const ASEPRITE = /\.ase(prite)?$/i;
const MAX_SHEET_SIDE = 8192;

/** Whether an image of the same name lies beside it, with or without a frame size. */
export function isExported(source: string, paths: string[]): boolean {
  const stem = `${stemOf(source)}.`;
  const rest = /^(\d+[x×]\d+\.(\w+\.)*)?(png|jpe?g|webp|svg|json)$/i;
  return paths.some((path) => path.startsWith(stem) && rest.test(path.slice(stem.length)));
}

export async function exportAseprite(bytes: Buffer): Promise<Content> {
  try {
    return await exportSprite(readAseprite(bytes, MAX_SHEET_SIDE * MAX_SHEET_SIDE));
  } catch (error) {
    throw new Error(`has no key: ${(error as Error).message}. Use Export Sprite Sheet on it.`);
  }
}

async function exportSprite(sprite: Sprite): Promise<Content> {
  const { width: w, height: h, durations } = sprite;
  // Each frame's edge is repeated round it, so that its neighbours never bleed in.
  const rim = durations.length > 1 ? 1 : 0;
  const cell = { width: w + 2 * rim, height: h + 2 * rim };
  const square = Math.ceil(Math.sqrt((durations.length * cell.height) / cell.width));
  const columns = Math.min(square, durations.length);
  const rows = Math.ceil(durations.length / columns);
  const size = { width: columns * cell.width, height: rows * cell.height };
  if (Math.max(size.width, size.height) > MAX_SHEET_SIDE) {
    throw new Error(`its frames do not fit on a sheet of ${MAX_SHEET_SIDE} pixels a side`);
  }

  const drawn = durations.map((_, n) => sprite.draw(n).rgba);
  const pieces = durations.map((_, n) => ({
    ...cell,
    x: (n % columns) * cell.width,
    y: Math.floor(n / columns) * cell.height,
    from: (x: number, y: number) => (n * h + within(h, y - rim)) * w + within(w, x - rim),
  }));
  const strip = { width: w, height: h * drawn.length, rgba: Buffer.concat(drawn) };
  const frames = pieces.map(({ x, y }, n) => ({
    filename: `${n}`,
    frame: { x: x + rim, y: y + rim, w, h },
    duration: durations[n],
  }));
  const bytes = await writePng(redraw(strip, size, pieces));
  return { bytes, size, frames: { frames, meta: metaOf(sprite) } };
}

function metaOf({ tags, slices }: Sprite): { frameTags: object[]; slices: object[] } {
  const boxOf = ({ x, y, width, height }: Record<'x' | 'y' | 'width' | 'height', number>) => ({
    x,
    y,
    w: width,
    h: height,
  });
  return {
    frameTags: tags.map(({ animDirection = 'Forward', ...tag }) => ({
      ...tag,
      direction: animDirection.toLowerCase().replace('-', '').replace(' ', '_'),
    })),
    slices: slices.map(({ name, keys }) => ({
      name,
      keys: keys.map((key) => ({
        frame: key.frameNumber,
        bounds: boxOf(key),
        center: key.patch && boxOf(key.patch),
        pivot: key.pivot,
      })),
    })),
  };
}
