// Boxes and discs that are made of whole squares of the grid.
import Phaser from 'phaser';
import type { Box, Shape } from '../look';
import { gridOf, keepOnGrid, squaresIn } from './grid';

type Graphics = Phaser.GameObjects.Graphics;

/** A box in whole squares. */
type Squares = Record<'left' | 'right' | 'top' | 'bottom' | 'radius', number>;
/** Where a row of squares begins and ends. */
type Span = [from: number, to: number];

/** In squares. A thing that is smaller keeps its size wherever it is, and a larger one keeps its edges. */
const SMALL = 8;

export function fillBox(shapes: Graphics, ...box: Box): void {
  const outer = squaresOf(box, gridOf(shapes.scene));
  fillRows(shapes, outer, (row) => [spanAt(outer, row)]);
}

export function strokeBox(shapes: Graphics, thickness: number, color: number, ...box: Box): void {
  const grid = gridOf(shapes.scene);
  const squares = Math.max(squaresIn(thickness, grid), 1);
  const outer = grown(squaresOf(box, grid), Math.floor(squares / 2));
  const inner = grown(outer, -squares);
  fillRows(shapes.fillStyle(color), outer, (row) => {
    const [from, to] = spanAt(outer, row);
    if (row < inner.top || row >= inner.bottom) return [[from, to]];
    const [holeFrom, holeTo] = spanAt(inner, row);
    return [
      [from, holeFrom],
      [holeTo, to],
    ];
  });
}

export function addDisc(
  scene: Phaser.Scene,
  radius: number,
  color: number,
  border?: number,
): Shape {
  const box: Box = [-radius, -radius, 2 * radius, 2 * radius, radius];
  const shapes = scene.add.graphics().fillStyle(color);
  fillBox(shapes, ...box);
  if (border !== undefined) strokeBox(shapes, 5, border, ...box);
  // Phaser finds no bounds in a Graphics, so a circle with no fill gives them.
  return scene.add.container(0, 0, [scene.add.circle(0, 0, radius), shapes]);
}

export function addArrow(scene: Phaser.Scene, color: number): Shape {
  const rows = Math.max(squaresIn(18, gridOf(scene)), 2);
  const shapes = scene.add.graphics().fillStyle(color);
  fillRows(shapes, { top: -rows + 1, bottom: 1 }, (row) => [[row, 1 - row]]);
  return scene.add.container(0, 0, [shapes]);
}

function squaresOf([x, y, width, height, radius = 0]: Box, grid: number): Squares {
  const span = (start: number, length: number): Span => {
    const from = squaresIn(start, grid);
    const size = squaresIn(length, grid);
    return [from, size < SMALL ? from + size : squaresIn(start + length, grid)];
  };
  const [[left, right], [top, bottom]] = [span(x, width), span(y, height)];
  const most = Math.floor(Math.min(right - left, bottom - top) / 2);
  return { left, right, top, bottom, radius: Math.min(squaresIn(radius, grid), most) };
}

const grown = ({ left, right, top, bottom, radius }: Squares, by: number): Squares => ({
  left: left - by,
  right: right + by,
  top: top - by,
  bottom: bottom + by,
  radius: Math.max(radius + by, 0),
});

function spanAt({ left, right, top, bottom, radius }: Squares, row: number): Span {
  const fromEdge = Math.min(row - top, bottom - 1 - row);
  const intoCorner = Math.max(radius - fromEdge - 0.5, 0);
  const curve = radius - Math.sqrt(radius * radius - intoCorner * intoCorner);
  // The least radius still takes a square off the corner.
  const inset = fromEdge === 0 && radius === 1 ? 1 : Math.round(curve);
  return [left + inset, right - inset];
}

/** Rows that are alike are filled as one, and none overlap, so a see-through shape has one shade. */
function fillRows(
  shapes: Graphics,
  { top, bottom }: Pick<Squares, 'top' | 'bottom'>,
  spansAt: (row: number) => Span[],
): void {
  const grid = gridOf(keepOnGrid(shapes).scene);
  let first = top;
  for (let row = top; row < bottom; row++) {
    const spans = spansAt(row);
    if (row + 1 < bottom && `${spansAt(row + 1)}` === `${spans}`) continue;
    for (const [from, to] of spans)
      shapes.fillRect(from * grid, first * grid, (to - from) * grid, (row + 1 - first) * grid);
    first = row + 1;
  }
}
