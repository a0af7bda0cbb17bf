import type Phaser from 'phaser';
import type { Arcade } from './arcade';

type Body = Phaser.Physics.Arcade.Body;

/**
 * Arcade sorts every body into a tree on each step, even the disabled ones, such as sensors, and
 * even if nothing searches it. This leaves the sorting until something does.
 */
export function lightenTree(tree: Arcade['tree'], inCollider: () => boolean): void {
  const { load, search } = tree;
  let unsorted: Body[] = [];
  let disabled: Body[] = [];
  /**
   * The bodies removed since the last step. The set is weak, since a world that is paused or has
   * `useTree: false` never loads the tree again.
   */
  let removed = new WeakSet<Body>();
  /** Where the unsorted bodies were at the step. The tree's shape sets the order of collisions. */
  const places: number[] = [];

  const swapPlaces = (): void =>
    unsorted.forEach(({ position }, n) => {
      const { x, y } = position;
      position.set(places[2 * n], places[2 * n + 1]);
      places[2 * n] = x;
      places[2 * n + 1] = y;
    });

  tree.load = (bodies) => {
    [unsorted, disabled] = [[], []];
    removed = new WeakSet();
    for (const body of bodies) {
      if (!body.enable) {
        disabled.push(body);
        continue;
      }
      places[2 * unsorted.length] = body.position.x;
      places[2 * unsorted.length + 1] = body.position.y;
      unsorted.push(body);
    }
  };

  tree.remove = (body) => removed.add(body);

  tree.search = (area) => {
    swapPlaces();
    load.call(tree, unsorted);
    swapPlaces();
    unsorted = [];
    const found = search.call(tree, area);
    const { minX, minY, maxX, maxY } = area;
    // Unlike a collider, `overlapRect` finds disabled bodies.
    for (const it of inCollider() ? [] : disabled) {
      if (it.x <= maxX && it.y <= maxY && it.right >= minX && it.bottom >= minY) found.push(it);
    }
    return found.filter((body) => !removed.has(body));
  };
}
