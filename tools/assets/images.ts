import { DOMParser, XMLSerializer, type Element } from '@xmldom/xmldom';
import sharp from 'sharp';

export interface Size {
  width: number;
  height: number;
}

const MAX_SIDE = 16_384; // no common graphics card takes a larger texture

/** Decodes the whole image, because a cut file still has a good header. */
export async function measureImage(bytes: Uint8Array): Promise<Size> {
  const refuse = (error: Error): never => {
    throw new Error(`is cut short or is no image (${error.message.trim()}). Export it again.`);
  };
  const image = sharp(bytes, { failOn: 'error', limitInputPixels: false });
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

/** Browsers need a namespace, and each makes up its own size for an SVG that states none. */
export function completeSvg(text: string): string {
  const svg = parseSvg(text);
  const [width, height] = ['width', 'height'].map((side) =>
    /^\s*[\d.]+[a-z]*\s*$/.test(svg.getAttribute(side) ?? '') ? svg.getAttribute(side) : null,
  );
  if (width && height && svg.hasAttribute('xmlns')) return text;

  if (!svg.hasAttribute('xmlns')) svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  if (!width || !height) {
    const box = (svg.getAttribute('viewBox') ?? '').trim().split(/[\s,]+/);
    const [across, down] = box.slice(2).map(Number);
    if (!(across > 0 && down > 0)) {
      throw new Error('has no size. Give its <svg> a width and height, or a viewBox.');
    }
    const times = (length: string, ratio: number): string =>
      length.replace(/[\d.]+/, (number) => String(Number(number) * ratio));
    svg.setAttribute('width', width ?? (height ? times(height, across / down) : `${across}`));
    svg.setAttribute('height', height ?? (width ? times(width, down / across) : `${down}`));
  }
  return new XMLSerializer().serializeToString(svg.ownerDocument!);
}

function parseSvg(text: string): Element {
  let fault = 'it has no <svg>';
  const parser = new DOMParser({
    onError(level, message, { locator }) {
      // Illustrator declares entities of its own, which browsers read and this parser does not.
      if (level === 'warning' || message.startsWith('entity not found')) return;
      fault = `line ${locator.lineNumber}: ${message}`;
      throw new Error(fault);
    },
  });
  try {
    const root = parser.parseFromString(text, 'text/xml').documentElement;
    if (root?.localName === 'svg') return root;
  } catch {
    // `fault` says why.
  }
  throw new Error(`is cut short or is no SVG (${fault}). Export it again.`);
}
