import type Phaser from 'phaser';
import type { Theme } from '../../../src/systems/services/ui/index.ts';

const [HEIGHT, MARGIN, GAP, LETTERS] = [112, 24, 20, 60];
// A logo this much wider than it is high spells out the title itself.
const WORDMARK = 2;

/** The theme's logo and the title, side by side on a strip of the theme's background. */
export function drawBanner(game: Phaser.Game, title: string, width: number): HTMLCanvasElement {
  const { logo, font, fontStyle, color }: Theme = Reflect.get(game, 'theme');
  const canvas = Object.assign(document.createElement('canvas'), { width, height: HEIGHT });
  const pen = canvas.getContext('2d')!;
  const room = width - 2 * MARGIN;

  const frame = game.textures.exists(logo) ? game.textures.getFrame(logo) : undefined;
  const [across, down] = [frame?.cutWidth ?? 0, frame?.cutHeight ?? 1];
  const fit = Math.min(room / across, (HEIGHT - MARGIN) / down);
  const isCrisp = game.config.pixelArt && fit >= 1;
  const zoom = isCrisp ? Math.floor(fit) : fit;
  const words = across / down < WORDMARK ? title : '';
  const indent = across * zoom + (frame && words ? GAP : 0);

  pen.font = `${fontStyle} ${LETTERS}px ${font}`;
  const shrink = Math.min((room - indent) / pen.measureText(words).width, 1);
  pen.font = `${fontStyle} ${LETTERS * shrink}px ${font}`;
  const left = Math.round((width - indent - pen.measureText(words).width) / 2);

  const css = (rgb: number): string => `#${rgb.toString(16).padStart(6, '0')}`;
  pen.fillStyle = `${css(color.background)}d8`;
  pen.fillRect(0, 0, width, HEIGHT);
  pen.fillStyle = css(color.text);
  pen.textBaseline = 'middle';
  pen.fillText(words, left + indent, HEIGHT / 2 + 3);
  if (frame) {
    const top = Math.round((HEIGHT - down * zoom) / 2);
    const image = frame.source.image as CanvasImageSource;
    Object.assign(pen, { imageSmoothingEnabled: !isCrisp, imageSmoothingQuality: 'high' });
    pen.drawImage(
      image,
      frame.cutX,
      frame.cutY,
      across,
      down,
      left,
      top,
      across * zoom,
      down * zoom,
    );
  }
  return canvas;
}
