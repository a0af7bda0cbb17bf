import type Phaser from 'phaser';
import { paintLettersWith } from '../../engine/patches';
import type { BitmapFontKey } from '../assets';

type Font = Phaser.Types.GameObjects.BitmapText.BitmapFontData;

/**
 * Returns a function for the theme's `restyle`, which draws each text in a bitmap font. Each pixel
 * of the font covers a whole number of the canvas's. The text is still a Text, so it wraps, takes
 * colours and works on either renderer.
 */
export function bitmapLetters(key: BitmapFontKey): (text: Phaser.GameObjects.Text) => void {
  return (text) => {
    const { scene, context, style } = text;
    const { data, texture, frame }: { data: Font; texture: string; frame: string } =
      scene.cache.bitmapFont.get(key);
    const sheet = scene.textures.getFrame(texture, frame ?? undefined);
    const { zoom } = scene.cameras.main;
    const scale = (): number =>
      Math.max(Math.round((parseFloat(`${style.fontSize}`) * zoom) / data.size), 1) / zoom;

    /** Draws a line at the font's own size, in one colour. */
    const stamp = (line: string, color?: unknown): HTMLCanvasElement => {
      const glyphs = [...line].flatMap(
        (letter) => data.chars[letter.codePointAt(0)!] ?? data.chars[63] ?? [],
      );
      const advances = glyphs.map((glyph) => Reflect.get(glyph, 'xAdvance') as number);
      const width = advances.reduce((sum, advance) => sum + advance, 0);
      const canvas = Object.assign(document.createElement('canvas'), {
        width,
        height: data.lineHeight,
      });
      const pen = color ? canvas.getContext('2d') : null;
      if (!pen) return canvas;
      glyphs.forEach(({ x, y, width, height, xOffset, yOffset }, i) => {
        const image = sheet.source.image as CanvasImageSource;
        pen.drawImage(
          image,
          sheet.cutX + x,
          sheet.cutY + y,
          width,
          height,
          xOffset,
          yOffset,
          width,
          height,
        );
        pen.translate(advances[i], 0);
      });
      Object.assign(pen, { globalCompositeOperation: 'source-in', fillStyle: color });
      pen.fillRect(-width, 0, width, data.lineHeight);
      return canvas;
    };
    const draw = (line: string, x: number, y: number, color: unknown, shifts: number[]): void => {
      const [picture, size] = [stamp(line, color), scale()];
      if (!line || picture.width === 0) return;
      context.imageSmoothingEnabled = false;
      for (const [across, down] of shifts.flatMap((a) => shifts.map((b) => [a * size, b * size]))) {
        const height = picture.height * size;
        context.drawImage(picture, x + across, y - height + down, picture.width * size, height);
      }
    };

    const painter = {
      measureText: (line: string) => ({ width: stamp(line).width * scale() }),
      fillText: (line: string, x: number, y: number) => draw(line, x, y, context.fillStyle, [0]),
      strokeText: (line: string, x: number, y: number) =>
        draw(line, x, y, context.strokeStyle, [-1, 0, 1]),
    };
    paintLettersWith(text, painter, () => data.lineHeight * scale());
  };
}
