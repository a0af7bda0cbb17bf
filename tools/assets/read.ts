import { readFile, stat } from 'node:fs/promises';
import { parseJson } from '../json.ts';
import { MAX_FILE_MB } from '../levels/files.ts';
import { ASEPRITE, exportAseprite } from './aseprite-export.ts';
import type { Export } from './atlas.ts';
import { readRanges } from './font-file.ts';
import { completeSvg, measureImage, type Size } from './images.ts';
import { KEEP_LIST } from './keep-lists.ts';
import { renderSfxr, SFXR } from './sfxr.ts';
import { inspectSound, SOUND, type Sound } from './sounds.ts';
import { decodeByMark } from './text.ts';

/** A file as it ships, with what is known of it if it is an image, JSON, a sound or a font. */
export interface Content {
  bytes: Uint8Array;
  size?: Size;
  json?: unknown;
  sound?: Sound;
  ranges?: FontFaceDescriptors;
  /** An Aseprite file's frames. Its `bytes` are then their sheet. */
  frames?: Export;
}

export const IMAGE = /\.(png|jpe?g|webp|svg)$/i;
export const FONT = /\.(woff2?|ttf|otf)$/i;
const DATA = /\.json$/i;
const TEXT = /\.(json|svg|xml|fnt|txt|ink|sfxr)$/i;

export const readAsIs = async (file: string): Promise<Content> => ({ bytes: await readFile(file) });

/** Throws the rest of a sentence that starts with the file's name. */
export async function readAsset(file: string): Promise<Content> {
  if (TEXT.test(file) && (await stat(file)).size > MAX_FILE_MB * 1e6) {
    throw new Error(`is over the limit of ${MAX_FILE_MB} MB. Split it up.`);
  }
  let bytes: Uint8Array = await readFile(file);
  if (bytes.length === 0 && [IMAGE, FONT, DATA, SOUND].some((kind) => kind.test(file))) {
    throw new Error('is empty. Save it again.');
  }
  if (ASEPRITE.test(file)) return exportAseprite(Buffer.from(bytes));
  if (SFXR.test(file)) bytes = renderSfxr(decodeByMark(bytes));
  if (SOUND.test(file) || SFXR.test(file)) return { bytes, sound: await inspectSound(bytes) };
  if (FONT.test(file)) return { bytes, ranges: await readRanges(bytes) };
  if (DATA.test(file)) return readJson(decode(bytes));
  if (/\.ink$/i.test(file) || KEEP_LIST.test(file)) bytes = Buffer.from(decode(bytes));
  if (/\.svg$/i.test(file)) bytes = Buffer.from(completeSvg(decode(bytes)));
  return { bytes, size: IMAGE.test(file) ? await measureImage(bytes) : undefined };
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('is not UTF-8 text. Save it with the encoding UTF-8.');
  }
}

function readJson(text: string): Content {
  try {
    return { bytes: Buffer.from(text), json: parseJson(text) };
  } catch (error) {
    const { line, message } = error as Error & { line: number };
    throw new Error(
      `is cut short or is not JSON (line ${line}: ${message}). Mend or export it again.`,
    );
  }
}
