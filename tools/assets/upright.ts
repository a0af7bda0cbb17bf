import type { Page } from './atlas.ts';
import { MAX_SIDE } from './images.ts';
import { groupBy } from './names.ts';
import { arrange, readPixels, writePng } from './pixels.ts';

/**
 * Packs a page again with no frame turned, because Phaser garbles turned ones. It moves the page's
 * frames, and returns the new picture for each of `images`: the page's own and its normal map.
 */
export async function setUpright(page: Page, images: Uint8Array[]): Promise<Buffer[]> {
  const copies = groupBy(page.frames, ({ frame, rotated }) => JSON.stringify([frame, rotated]));
  // Each takes along the pixel round it, so the first packer's guard against bleeding still holds.
  const cuts = [...copies.values()].map((frames) => {
    const { frame, rotated } = frames[0];
    return { frames, from: frame, rotated, width: frame.w + 2, height: frame.h + 2 };
  });
  const [sheet, overflow] = arrange(cuts, MAX_SIDE);
  if (overflow) throw new Error('is too large to set upright. Export it with rotation off.');

  for (const { item, x, y } of sheet.places) {
    const frame = { ...item.from, x: x + 1, y: y + 1 };
    for (const entry of item.frames) Object.assign(entry, { frame, rotated: false });
  }
  const redraw = async (bytes: Uint8Array): Promise<Buffer> => {
    const old = await readPixels(bytes);
    const rgba = Buffer.alloc(sheet.width * sheet.height * 4);
    for (const { item, x, y } of sheet.places) {
      const { from, rotated } = item;
      for (let row = -1; row <= from.h; row++) {
        for (let column = -1; column <= from.w; column++) {
          // Packers turn a frame a quarter clockwise.
          const oldX = within(old.width, from.x + (rotated ? from.h - 1 - row : column));
          const oldY = within(old.height, from.y + (rotated ? column : row));
          const pixel = old.rgba.readUInt32LE((oldY * old.width + oldX) * 4);
          rgba.writeUInt32LE(pixel, ((y + 1 + row) * sheet.width + x + 1 + column) * 4);
        }
      }
    }
    return writePng({ ...old, ...sheet, rgba });
  };
  return Promise.all(images.map(redraw));
}

const within = (length: number, n: number): number =>
  Math.max(0, Math.min(length - 1, Math.round(n)));
