import { FONT, IMAGE } from './read.ts';
import { SFXR } from './sfxr.ts';
import { SOUND } from './sounds.ts';

const CURES: [RegExp, string][] = [
  [/\.(gif|bmp|tga|tiff?|avif|heic|dds|ktx2?|pcx|exr)$/i, 'Export it as PNG.'],
  [/\.(aiff?|wma|caf|oga|midi?|mod|xm|it|s3m)$/i, 'Export it as .ogg and .mp3.'],
  [/\.(plist|atlas|tpsheet)$/i, 'Export the atlas as JSON or XML.'],
  [/\.(fnt|fon|ttc|bdf|eot)$/i, 'Export it as .ttf, or as a BMFont in XML or text.'],
  [/\.(zip|rar|7z)$/i, 'Unpack it.'],
  [SFXR, 'Move it to assets/audio/sfx.'],
  [SOUND, 'It could be music or an effect: move it to assets/audio/music or assets/audio/sfx.'],
];

/** What to do about a file that got no key, if it looks meant for the game. */
export function cureFor(address: string): string | undefined {
  if (address.startsWith('extra/')) return undefined;
  if (address.startsWith('assets/')) return CURES.find(([kind]) => kind.test(address))?.[1];
  // An image beside index.html is the page's icon or cover.
  const kinds = address.includes('/') ? [IMAGE, FONT, SOUND, SFXR] : [SOUND, SFXR];
  return kinds.some((kind) => kind.test(address)) ? 'Move it to public/assets.' : undefined;
}
