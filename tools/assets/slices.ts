import * as v from 'valibot';
import type { Page } from './atlas.ts';

const Point = v.object({ x: v.number(), y: v.number() });
const Box = v.object({ ...Point.entries, w: v.number(), h: v.number() });
/** A key holds from its frame on. Its `center` and `pivot` count from the corner of its `bounds`. */
const Key = v.object({
  frame: v.number(),
  bounds: Box,
  center: v.optional(Box),
  pivot: v.optional(Point),
});
export const Slice = v.object({ name: v.string(), keys: v.array(Key) });

type Box = v.InferOutput<typeof Box>;
type Slice = v.InferOutput<typeof Slice>;
type Frame = Page['frames'][number] & { spriteSourceSize?: Box; sourceSize?: Omit<Box, 'x' | 'y'> };

/** Adds a frame for each of Aseprite's slices. If only one has a pivot, that is the sprite's too. */
export function cutSlices(slices: Slice[], page: Page, warn: (message: string) => void): void {
  const whole: Frame[] = [...page.frames];
  const [pivoted, rival] = slices.filter(({ keys }) => keys.some(({ pivot }) => pivot));
  for (const [n, frame] of pivoted && !rival ? whole.entries() : []) {
    const { bounds, pivot } = pivoted.keys.findLast((key) => key.frame <= n) ?? pivoted.keys[0];
    const { w, h } = frame.sourceSize ?? frame.frame;
    if (pivot) frame.pivot = { x: (bounds.x + pivot.x) / w, y: (bounds.y + pivot.y) / h };
  }

  for (const { name, keys } of slices) {
    const key = keys.find(({ bounds }) => bounds.w > 0 && bounds.h > 0);
    const cut = key && whole[key.frame] && cutOut(whole[key.frame], key);
    if (page.frames.some(({ filename }) => filename === name)) {
      warn(`has a slice "${name}" whose name is taken, so that is no frame. Rename it.`);
    } else if (!cut) {
      warn(`has nothing inside the slice "${name}", so that is no frame.`);
    } else {
      page.frames.push({ ...cut, filename: name });
    }
  }
}

/** The slice may reach past the picture, or into what the export has trimmed away. */
function cutOut(
  { frame, spriteSourceSize: kept }: Frame,
  { bounds, center, pivot }: Slice['keys'][number],
): { frame: Box; [field: string]: unknown } | undefined {
  const [left, top] = [bounds.x - (kept?.x ?? 0), bounds.y - (kept?.y ?? 0)];
  const [x, y] = [Math.max(left, 0), Math.max(top, 0)];
  const [w, h] = [Math.min(left + bounds.w, frame.w) - x, Math.min(top + bounds.h, frame.h) - y];
  if (w <= 0 || h <= 0) return undefined;
  return {
    frame: { x: frame.x + x, y: frame.y + y, w, h },
    trimmed: w < bounds.w || h < bounds.h,
    spriteSourceSize: { x: x - left, y: y - top, w, h },
    sourceSize: { w: bounds.w, h: bounds.h },
    pivot: pivot && { x: pivot.x / bounds.w, y: pivot.y / bounds.h },
    scale9Borders: center,
  };
}
