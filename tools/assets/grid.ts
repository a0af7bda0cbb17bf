import type { Size } from './images.ts';

export interface Grid {
  frameWidth: number;
  frameHeight: number;
  margin?: number;
  spacing?: number;
}

const SHEET = /^(.*[^/])\.(\d+)[x×](\d+)((?:\.(?:margin|spacing)\d+)*)$/i;
const GAPS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Reads a sprite sheet's name, such as tiles.16x16.margin1.spacing2, and checks it against the size. */
export function readGrid(
  name: string,
  size: Size,
  warn: (message: string) => void,
): { stem: string; grid: Grid } | undefined {
  const [, stem, across, down, gaps] = SHEET.exec(name) ?? [];
  if (!stem) return undefined;
  const gap = (word: string): number =>
    Number(new RegExp(`${word}(\\d+)`, 'i').exec(gaps)?.[1] ?? 0);
  const [margin, spacing] = [gap('margin'), gap('spacing')];
  const [frameWidth, frameHeight] = [Number(across), Number(down)];

  /** The pixels past the last frame, across and down. */
  const leftOver = (margin: number, spacing: number): number[] => [
    (size.width - margin - frameWidth) % (frameWidth + spacing),
    (size.height - margin - frameHeight) % (frameHeight + spacing),
  ];
  const misfit = `is ${size.width}×${size.height}, which frames of ${across}×${down}${gaps && ' with those gaps'} do not fill.`;
  if (
    !frameWidth ||
    !frameHeight ||
    frameWidth + margin > size.width ||
    frameHeight + margin > size.height
  ) {
    throw new Error(`${misfit} Correct the size in its name.`);
  }
  if (leftOver(margin, spacing).some((pixels) => pixels > margin + spacing)) {
    const fit = GAPS.flatMap((m) => GAPS.map((s) => [m, s])).find(([m, s]) =>
      leftOver(m, s).every((pixels) => pixels === m),
    );
    const [m, s] = fit ?? [1, 2];
    const example = `.${across}x${down}${m ? `.margin${m}` : ''}${s ? `.spacing${s}` : ''}`;
    warn(
      fit
        ? `${misfit} They would if its name ended in ${example}.`
        : `${misfit} Check that size, or give its gaps too, as in ${example}.`,
    );
  }
  return { stem, grid: { frameWidth, frameHeight, ...(gaps && { margin, spacing }) } };
}
