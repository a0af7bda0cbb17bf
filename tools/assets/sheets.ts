import { posix } from 'node:path';
import type { Catalog } from './catalog.ts';
import { urlOf } from './files.ts';
import { groupBy } from './names.ts';
import { arrange, readPixels, writePng } from './pixels.ts';

/** src/systems/services/assets/sheets.ts reads these. */
const FOLDER = 'assets/_sheets/';
const SHEET_SIDE = 2048;
const SMALL_AREA = 512 * 512;
const SMALL_SVG_BYTES = 65_536;
/** Fewer images than this arrive as quickly one by one. */
const MANY = 20;
/** itch.io takes 1,000, and the scripts and the page need some. */
const MAX_FILES = 950;

/** Adds sheets that hold the small images to a release's files. Returns whether there were many. */
export async function packSmallImages({ files, sizes, warnings }: Catalog): Promise<boolean> {
  const isSvg = (address: string): boolean => /\.svg$/i.test(address);
  const small = [...sizes]
    .filter(([address, { width, height }]) =>
      isSvg(address)
        ? files.get(address)!.length <= SMALL_SVG_BYTES
        : width * height <= SMALL_AREA && Math.max(width, height) <= SHEET_SIDE,
    )
    .map(([address]) => address);
  if (small.length < MANY) return false;

  // An SVG goes as its text, because only the browser draws it as the browser does.
  const index: Record<string, string | number[]> = {};
  for (const address of small.filter(isSvg)) {
    index[urlOf(address)] = new TextDecoder().decode(files.get(address));
  }
  const read = async (address: string) => ({ address, ...(await readPixels(files.get(address)!)) });
  const images = await Promise.all(small.filter((address) => !isSvg(address)).map(read));
  const alike = groupBy(images, ({ colourChunks }) => colourChunks.toString('latin1'));
  const sheets = [...alike.values()].flatMap((group) => arrange(group, SHEET_SIDE));

  for (const [n, { width, height, places }] of sheets.entries()) {
    const rgba = Buffer.alloc(width * height * 4);
    for (const { item, x, y } of places) {
      const rowBytes = item.width * 4;
      for (let row = 0; row < item.height; row++) {
        item.rgba.copy(rgba, ((y + row) * width + x) * 4, row * rowBytes, (row + 1) * rowBytes);
      }
      index[urlOf(item.address)] = [n, x, y, item.width, item.height];
    }
    files.set(`${FOLDER}${n}.png`, await writePng({ ...places[0].item, width, height, rgba }));
  }
  files.set(`${FOLDER}index.json`, Buffer.from(JSON.stringify(index)));

  // The images also ship one by one while there is room, for an <img> or a style sheet.
  const folders = [...groupBy(small, posix.dirname)].sort(([, a], [, b]) => a.length - b.length);
  const dropped: string[] = [];
  while (files.size > MAX_FILES && folders.length > 0) {
    const [folder, addresses] = folders.pop()!;
    for (const address of addresses) files.delete(address);
    dropped.push(`public/${folder}`);
  }
  const where = 'ship only on sheets, where an <img> cannot find them';
  if (dropped[0]) warnings.add(`The small images in ${dropped.join(', ')} ${where}.`);
  return true;
}
