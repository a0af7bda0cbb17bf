// A screen is laid out round the middle. On a tall canvas, it moves up to make room for a long menu.
import type Phaser from 'phaser';
import { layoutOf } from './layout';

type GameObject = Phaser.GameObjects.GameObject;
type Placed = GameObject & { y?: number; getBounds?(): Phaser.Geom.Rectangle };

// Kept clear for the back button at the head, and for a note and the key hints at the foot.
const [HEAD, FOOT] = [220, 200];

/** The parts of each screen's frame that keep to the canvas's edges. */
const frames = new WeakMap<object, Placed[]>();

/** Makes a scene a page. All that it has so far, but for `heading`, stays put if the page moves up. */
export function beginPage(scene: Phaser.Scene, heading: GameObject): void {
  frames.set(
    layoutOf(scene),
    scene.children.list.filter((object) => object !== heading),
  );
}

/**
 * Moves a page up, as far as it has empty space, until it reaches down to `wantedBottom`. Returns
 * how far down it now reaches, or -Infinity for a scene that is no page.
 */
export function makeRoom(scene: Phaser.Scene, wantedBottom: number): number {
  const layout = layoutOf(scene);
  const { edges } = layout;
  const frame = frames.get(layout);
  if (!frame) return -Infinity;

  const content: Placed[] = scene.children.list.filter((object) => !frame.includes(object));
  const top = Math.min(...content.map((object) => object.getBounds?.().top ?? Infinity));
  const [free, needed] = [top - (edges.top + HEAD), wantedBottom - (edges.bottom - FOOT)];
  const rise = Math.max(0, Math.ceil(Math.min(free, needed)));
  edges.y += rise;
  scene.cameras.main.scrollY += rise;
  for (const object of frame) if (object.y !== undefined) object.y += rise;
  return edges.bottom - FOOT;
}
