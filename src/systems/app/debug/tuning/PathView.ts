import type Phaser from 'phaser';
import type { RunDriver } from '../../../engine/loop';
import { roomOf, type Step } from './Trail';

const SVG = 'http://www.w3.org/2000/svg';
const STYLE = 'position: fixed; pointer-events: none; fill: none; stroke-linecap: round';
const CAPTION_STYLE = `position: fixed; top: 12px; left: 12px; max-width: calc(100% - 370px);
  padding: 8px 14px; border-radius: 6px; background: #000c; color: #fff; font: 15px sans-serif;
  white-space: pre-line; pointer-events: none`;

/**
 * Draws two paths over the game, with a dot for each tick. They are the page's own elements, since
 * anything that is added to a scene is part of its run.
 */
export class PathView {
  private readonly picture = document.createElementNS(SVG, 'svg');
  private readonly caption = document.createElement('div');
  private readonly oldDots = this.addDots('old-path', '#fff', 4);
  private readonly newDots = this.addDots('new-path', '#fd0', 6);

  constructor(private readonly game: Phaser.Game) {
    this.picture.style.cssText = STYLE;
    this.caption.style.cssText = CAPTION_STYLE;
    this.caption.id = 'path-caption';
  }

  show(run: RunDriver, paths: { oldPath: Step[]; newPath: Step[] }, lines: string[]): void {
    const { picture, caption, game } = this;
    const box = game.canvas.getBoundingClientRect();
    for (const side of ['left', 'top', 'width', 'height'] as const)
      picture.style[side] = `${box[side]}px`;
    picture.setAttribute('viewBox', `0 0 ${game.scale.width} ${game.scale.height}`);
    reshape(this.oldDots, dotsAlong(paths.oldPath, run));
    reshape(this.newDots, dotsAlong(paths.newPath, run));
    caption.textContent = lines.join('\n');
    if (!picture.isConnected) document.body.append(picture, caption);
  }

  hide(): void {
    this.picture.remove();
    this.caption.remove();
  }

  /** Returns two SVG paths: the dots' dark rims, which show them on a light sky, and the dots. */
  private addDots(id: string, color: string, pixels: number): SVGPathElement[] {
    const add = (stroke: string, width: number): SVGPathElement => {
      const path = document.createElementNS(SVG, 'path');
      path.style.cssText = `stroke: ${stroke}; stroke-width: ${width}px; vector-effect: non-scaling-stroke`;
      return this.picture.appendChild(path);
    };
    return [add('#000', pixels + 2), Object.assign(add(color, pixels), { id })];
  }
}

/** The browser paints a path again even if it is given the shape that it has. */
function reshape(paths: SVGPathElement[], shape: string): void {
  for (const path of paths) if (path.getAttribute('d') !== shape) path.setAttribute('d', shape);
}

/** The steps that are in the room on show, as an SVG path in the canvas's pixels. */
function dotsAlong(steps: Step[], run: RunDriver): string {
  const camera = run.scene.sys.cameras.main;
  // Phaser maps only from the canvas to the world. Three points give the way back, at any zoom or turn.
  const origin = camera.getWorldPoint(0, 0);
  const across = camera.getWorldPoint(1, 0).subtract(origin);
  const down = camera.getWorldPoint(0, 1).subtract(origin);
  const area = across.cross(down);
  const shown = roomOf(run);
  const dots = steps.map(({ room, place }) => {
    if (!place || room !== shown) return '';
    const [x, y] = [place.x - origin.x, place.y - origin.y];
    return `M${(x * down.y - y * down.x) / area} ${(y * across.x - x * across.y) / area}h0`;
  });
  return dots.join('');
}
