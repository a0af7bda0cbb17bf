import { readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import type { Config } from '../../src/systems/services/settings/index.ts';
import { readConfig } from '../readConfig.ts';

/** A game's files by their path, with forward slashes on every system. */
export type Files = Map<string, Uint8Array>;

const manifest: { name: string; version: string } = JSON.parse(
  readFileSync('package.json', 'utf8'),
);

export const VERSION = manifest.version;

/** Relative to the project's folder. A scoped name such as @me/game gives game-VERSION.zip. */
export const RELEASE_ZIP = `release/${manifest.name.split('/').at(-1)}-${VERSION}.zip`;

export const CONFIG = await readConfig();

/** The size of the game on its itch.io page. */
export const EMBED = embedSize(CONFIG.CANVAS);

export const EMBED_SETTINGS = `On your game's Edit page at itch.io:
  Kind of project       HTML
  Uploads               the zip, with "This file will be played in the browser" ticked
  Viewport dimensions   ${EMBED.width} × ${EMBED.height}
  Frame options         tick "Mobile friendly" and "Fullscreen button"`;

/** The canvas's shape, within the width of itch.io's column and the height of a laptop's window. */
export function embedSize(canvas: Config['CANVAS']): Config['CANVAS'] {
  const fit = Math.min(960 / canvas.width, 720 / canvas.height);
  const scale = fit > 1 ? Math.floor(fit) : fit; // whole multiples keep pixel art even
  return { width: Math.round(canvas.width * scale), height: Math.round(canvas.height * scale) };
}

/** The same files always give the same bytes. */
export function packZip(files: Files): Uint8Array {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  // A zip stores local time, so a local date is the same in every time zone.
  return zipSync(Object.fromEntries(sorted), { level: 9, mtime: new Date(2000, 0, 1, 12) });
}

export function readZip(path: string): Files {
  return new Map(Object.entries(unzipSync(readFileSync(path))));
}
