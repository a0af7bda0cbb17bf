import { readFile } from 'node:fs/promises';
import { completeSvg, measureImage, type Size } from './images.ts';

/** A file as it ships, with its size if it is an image and its value if it is JSON. */
export interface Content {
  bytes: Uint8Array;
  size?: Size;
  json?: unknown;
}

export const IMAGE = /\.(png|jpe?g|webp|svg)$/i;
export const FONT = /\.(woff2?|ttf|otf)$/i;
export const DATA = /\.json$/i;

/** A browser takes the first that it can play, so the small ones that loop cleanly lead. */
export const SOUND_FORMATS = ['ogg', 'opus', 'webm', 'm4a', 'mp3', 'aac', 'flac', 'wav'];
export const SOUND = new RegExp(`\\.(${SOUND_FORMATS.join('|')})$`, 'i');

export const readAsIs = async (file: string): Promise<Content> => ({ bytes: await readFile(file) });

/** Throws the rest of a sentence that starts with the file's name. */
export async function readAsset(file: string): Promise<Content> {
  let bytes: Uint8Array = await readFile(file);
  if (bytes.length === 0 && [IMAGE, FONT, DATA, SOUND].some((kind) => kind.test(file))) {
    throw new Error('is empty. Save it again.');
  }
  if (DATA.test(file)) {
    const text = decode(bytes);
    return { bytes: Buffer.from(text), json: parseJson(text) };
  }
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

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // JSON.parse gives a position, or quotes ten characters each side of it, or ran out of text.
    const { message } = error as Error;
    const quoted = /, \.\.\."(.*)"(\.\.\.)? is not valid/s.exec(message)?.[1];
    const near = quoted
      ? text.indexOf(quoted) + 10
      : /is not valid/.test(message)
        ? 0
        : text.length;
    const position = Number(/position (\d+)/.exec(message)?.[1] ?? near);
    const line = text.slice(0, position).split('\n').length;
    const cause = message.replace(/\s+/g, ' ');
    throw new Error(
      `is cut short or is not JSON (line ${line}: ${cause}). Mend or export it again.`,
    );
  }
}
