// A release with many small images has them on a few sheets, and only then does the build add this
// file. Each is cut out into a texture of its own, so the game sees what it sees on the dev server.
import type Phaser from 'phaser';
import { loadFrom } from '../../engine/patches';

/** An SVG's text, or an image's place. tools/assets/sheets.ts writes them. */
type Entry = string | [sheet: number, x: number, y: number, width: number, height: number];

const FOLDER = 'assets/_sheets/';

const sheets = new Map<number, Promise<ImageBitmap>>();
let index: Promise<Map<string, Entry>> | undefined;

function locate(url: string): string {
  const { origin, pathname } = new URL(url, document.baseURI);
  return origin + decodeURIComponent(pathname);
}

async function fetchIndex(baseUrl: string): Promise<Map<string, Entry>> {
  const entries: Record<string, Entry> = await (
    await fetch(`${baseUrl}${FOLDER}index.json`)
  ).json();
  return new Map(Object.entries(entries).map(([url, entry]) => [locate(baseUrl + url), entry]));
}

/** The file's picture, if a sheet has it. For an SVG it changes the file's address instead. */
async function cutOut(file: Phaser.Loader.File): Promise<HTMLCanvasElement | undefined> {
  const { loader } = file;
  const baseUrl = loader.systems.game.config.loaderBaseURL.replace(/[^/]$/, '$&/');
  index ??= fetchIndex(baseUrl);
  const entry = (await index).get(locate(loader.baseURL + file.url));
  if (typeof entry === 'string') {
    file.url = URL.createObjectURL(new Blob([entry], { type: 'image/svg+xml' }));
  }
  if (!Array.isArray(entry)) return undefined;

  const [n, x, y, width, height] = entry;
  if (!sheets.has(n)) {
    const blob = fetch(`${baseUrl}${FOLDER}${n}.png`).then((response) => response.blob());
    sheets.set(n, blob.then(createImageBitmap));
    loader.once('complete', () => sheets.delete(n));
  }
  const sheet = await sheets.get(n)!;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // This keeps a thousand canvases off the graphics card.
  canvas.getContext('2d', { willReadFrequently: true })!.drawImage(sheet, -x, -y);
  return canvas;
}

export function cutFromSheets(file: Phaser.Loader.File): void {
  const { loader } = file;
  if (file.cache !== loader.textureManager) return;
  loader.maxParallelDownloads = Infinity; // or Phaser starts as few as six a frame
  // Without its sheet, the file is asked for by its own address, and fails there by name.
  loadFrom(file, () => cutOut(file).catch(() => undefined));
}
