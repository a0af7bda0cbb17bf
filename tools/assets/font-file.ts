// Reads a font of any of the web's formats.
import type { Face } from 'harfbuzzjs';

type Convert = (font: Buffer, format: 'sfnt') => Promise<Buffer>;

/** The WOFF2 decoder has one buffer, so a second font would overwrite the first. */
let lastUnpacking: Promise<unknown> = Promise.resolve();

/** Throws for bytes that are no font. */
export async function openFont(bytes: Uint8Array): Promise<Face> {
  const harfbuzz = await import('harfbuzzjs');
  // @ts-expect-error -- the package has no types
  const { convert }: { convert: Convert } = await import('fontverter');
  const unpacking = lastUnpacking.then(() => convert(Buffer.from(bytes), 'sfnt'));
  lastUnpacking = unpacking.catch(() => {});
  return new harfbuzz.Face(new harfbuzz.Blob(await unpacking));
}

/** The weights and widths of a variable font. A browser uses only those that it is told of. */
export async function readRanges(bytes: Uint8Array): Promise<FontFaceDescriptors | undefined> {
  // The browser is the judge of what is a font, and Boot names one that it refuses.
  const face = await openFont(bytes).catch(() => undefined);
  const { wght, wdth } = face?.getAxisInfos() ?? {};
  if (!wght && !wdth) return undefined;
  const cssWeight = (weight: number): number => Math.max(1, Math.min(1000, weight));
  return {
    weight: wght && `${cssWeight(wght.min)} ${cssWeight(wght.max)}`,
    stretch: wdth && `${wdth.min}% ${wdth.max}%`,
  };
}
