import type { Page } from './atlas.ts';
import { MAX_SIDE } from './images.ts';
import { groupBy } from './names.ts';
import { arrange, readPixels, redraw, within, writePng } from './pixels.ts';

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
  const repack = async (bytes: Uint8Array): Promise<Buffer> => {
    const old = await readPixels(bytes);
    const pieces = sheet.places.map(({ item, x, y }) => {
      const { from: cut, rotated } = item;
      // Packers turn a frame a quarter clockwise.
      const from = (column: number, row: number): number =>
        within(old.height, cut.y + (rotated ? column : row) - 1) * old.width +
        within(old.width, cut.x + (rotated ? cut.h - row : column - 1));
      return { ...item, x, y, from };
    });
    return writePng({ ...old, ...redraw(old, sheet, pieces) });
  };
  return Promise.all(images.map(repack));
}
