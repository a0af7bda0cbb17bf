import sharp from 'sharp';

export interface Size {
  width: number;
  height: number;
}

export const MAX_SIDE = 16_384; // no common graphics card takes a larger texture

/** Decodes the whole image, because a cut file still has a good header. */
export async function measureImage(bytes: Uint8Array): Promise<Size> {
  const refuse = (error: Error): never => {
    throw new Error(`is cut short or is no image (${error.message.trim()}). Export it again.`);
  };
  const image = sharp(bytes, { failOn: 'error', limitInputPixels: false, unlimited: true });
  const { autoOrient: size, format } = await image.metadata().catch(refuse);
  if (Math.max(size.width, size.height) > MAX_SIDE) {
    throw new Error(`is ${size.width}×${size.height}. Scale it to ${MAX_SIDE} a side or less.`);
  }
  if (!['png', 'jpeg', 'webp', 'svg', 'gif', 'heif'].includes(format)) {
    throw new Error(`holds ${format} data, which browsers do not read. Export it as PNG.`);
  }
  if (format !== 'svg') await image.extractChannel(0).raw().toBuffer().catch(refuse);
  return size;
}

const COMMENT_OR_ROOT = /<!--[^]*?-->|<svg(?=[\s/>])(?:"[^"]*"|'[^']*'|[^>"'])*>/g;
const ATTRIBUTE = /\s([\w:-]+)\s*=\s*(["'])([^]*?)\2/g;

/** Browsers need a namespace, and each makes up its own size for an SVG that states none. */
export function completeSvg(text: string): string {
  const root = [...text.matchAll(COMMENT_OR_ROOT)].find(([match]) => match.startsWith('<svg'));
  if (!root) return text; // measureImage says what is wrong with it
  const given = new Map([...root[0].matchAll(ATTRIBUTE)].map(([, name, , value]) => [name, value]));

  let [width, height] = ['width', 'height'].map(
    (side) => /^\s*([\d.]+[a-z]*)\s*$/.exec(given.get(side) ?? '')?.[1],
  );
  if (!width || !height) {
    const [, , across, down] = (given.get('viewBox') ?? '')
      .trim()
      .split(/[\s,]+/)
      .map(Number);
    if (!(across > 0 && down > 0)) {
      throw new Error('has no size. Give its <svg> a width and height, or a viewBox.');
    }
    const times = (length: string, ratio: number): string =>
      length.replace(/[\d.]+/, (number) => String(Number(number) * ratio));
    width ??= height ? times(height, across / down) : `${across}`;
    height ??= times(width, down / across);
  }

  const namespace = given.has('xmlns') ? '' : ' xmlns="http://www.w3.org/2000/svg"';
  const tag = root[0]
    .replace(ATTRIBUTE, (all, name) => (name === 'width' || name === 'height' ? '' : all))
    .replace('<svg', `<svg${namespace} width="${width}" height="${height}"`);
  return text.slice(0, root.index) + tag + text.slice(root.index + root[0].length);
}
