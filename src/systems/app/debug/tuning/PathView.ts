import type Phaser from 'phaser';
import type { RunDriver } from '../../../engine/loop';
import { roomOf, type Step } from './Trail';

const SVG = 'http://www.w3.org/2000/svg';
const STYLE = `position: fixed; pointer-events: none; fill: none; stroke-linecap: round;
  filter: drop-shadow(0 0 1px #000) drop-shadow(0 0 1px #000)`;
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
    this.oldDots.setAttribute('d', dotsAlong(paths.oldPath, run));
    this.newDots.setAttribute('d', dotsAlong(paths.newPath, run));
    caption.textContent = lines.join('\n');
    if (!picture.isConnected) document.body.append(picture, caption);
  }

  hide(): void {
    this.picture.remove();
    this.caption.remove();
  }

  private addDots(id: string, color: string, pixels: number): SVGPathElement {
    const dots = document.createElementNS(SVG, 'path');
    dots.id = id;
    dots.style.cssText = `stroke: ${color}; stroke-width: ${pixels}px; vector-effect: non-scaling-stroke`;
    return this.picture.appendChild(dots);
  }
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
