import { posix } from 'node:path';
import { parseBuffer } from 'music-metadata';

/** A browser takes the first that it can play, so the small ones that loop cleanly lead. */
const FORMATS = ['ogg', 'opus', 'webm', 'm4a', 'mp3', 'aac', 'flac', 'wav'];
export const SOUND = new RegExp(`\\.(${FORMATS.join('|')})$`, 'i');

export interface Sound {
  seconds: number;
  /** Why browsers will not decode it. */
  fault?: string;
  playsInAnySafari?: boolean;
}

/** Goes by the content, as browsers do. Damage past the headers shows only in a browser. */
export async function inspectSound(bytes: Uint8Array): Promise<Sound> {
  const format = await parseBuffer(bytes, undefined, { duration: true, skipCovers: true }).then(
    (metadata) => metadata.format,
    () => undefined,
  );
  const { container = '', codec = '', duration: seconds = 0 } = format ?? {};
  if (!format?.sampleRate) return { seconds, fault: 'is damaged or is no sound' };
  if (/ADPCM|GSM|ALAC|Windows Media/i.test(codec)) {
    return { seconds, fault: `holds ${codec}, which most browsers do not decode` };
  }
  return { seconds, playsInAnySafari: !/ogg|ebml/i.test(container) };
}

/** Orders the files of one sound, best first, and says what will keep a player from hearing it. */
export function chooseFormats(
  files: { address: string; sound: Sound }[],
  warn: (address: string, message: string) => void,
): { addresses: string[]; seconds: number } {
  const rank = ({ address, sound }: (typeof files)[0]): number =>
    (sound.fault ? FORMATS.length : 0) +
    FORMATS.indexOf(posix.extname(address).slice(1).toLowerCase());
  const sorted = [...files].sort((a, b) => rank(a) - rank(b));
  for (const { address, sound } of files) {
    if (sound.fault) warn(address, `${sound.fault}. Export it again.`);
  }
  const [best] = sorted;
  if (!best.sound.fault && !files.some(({ sound }) => sound.playsInAnySafari)) {
    warn(best.address, 'is silent in some versions of Safari. Save an .mp3 beside it.');
  }
  return { addresses: sorted.map(({ address }) => address), seconds: best.sound.seconds };
}
