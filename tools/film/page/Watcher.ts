import type Phaser from 'phaser';
import type { RunDriver } from '../../../src/systems/engine/loop/index.ts';
import type { Point } from '../../../src/systems/index.ts';
import { followTarget } from '../../../src/systems/engine/patches/forTools.ts';

type Thing = Phaser.GameObjects.GameObject & Partial<Point & { visible: boolean }>;

// Keeps one crowded frame, such as a level's first, from counting for more than a fight.
const MOST_ARRIVALS = 3;

/** Sees how much is going on in a run, and where. It knows nothing of the game. */
export class Watcher {
  /** Where the play is, as shares of the canvas's width and height. */
  focus: Point = { x: 0.5, y: 0.5 };
  private places = new Map<object, Point>();

  /** Call once a frame. Returns 0 for a frame that is not worth a picture. */
  look({ scene }: RunDriver): number {
    const camera = scene.cameras.main as Phaser.Cameras.Scene2D.Camera | undefined;
    if (!camera || !scene.sys.isActive()) return 0;

    const [view, followed] = [camera.worldView, followTarget(camera) as Point | null];
    const shown = (scene.children.list as Thing[]).filter(
      ({ visible, x, y }) => visible && view.contains(x!, y!),
    ) as (Thing & Point)[];
    const before = this.places;
    this.places = new Map(shown.map((thing) => [thing, { x: thing.x, y: thing.y }]));
    const stayed = shown.filter((thing) => before.has(thing));
    const moved = stayed.filter((it) => it.x !== before.get(it)!.x || it.y !== before.get(it)!.y);
    const arrivals = shown.length + before.size - 2 * stayed.length;

    const hero = followed ?? shown.find((thing) => thing === Reflect.get(scene, 'player'));
    const actors = hero ? [hero] : moved;
    const middle = (axis: keyof Point): number =>
      actors.reduce((sum, actor) => sum + actor[axis], 0) / actors.length - view[axis];
    if (actors.length > 0) {
      this.focus = {
        x: (camera.x + (camera.width * middle('x')) / view.width) / scene.scale.width,
        y: (camera.y + (camera.height * middle('y')) / view.height) / scene.scale.height,
      };
    }

    if (camera.fadeEffect.isRunning || camera.flashEffect.isRunning) return 0;
    const heroMoves = moved.some((thing) => thing === hero);
    return (
      1 + Math.sqrt(moved.length) + 2 * Number(heroMoves) + 2 * Math.min(arrivals, MOST_ARRIVALS)
    );
  }
}
