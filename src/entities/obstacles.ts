import type { Entity, Point, World } from 'tickstart';

/** Everything outside the level counts as wall. */
export function isWall({ level }: World, { x, y }: Point): boolean {
  return (
    !level.bounds.contains(x, y) ||
    level.walls.some((layer) => layer.getTileAtWorldXY(x, y)?.collides)
  );
}

export function isFree(scene: World, point: Point): boolean {
  return !isWall(scene, point) && !solidAt(scene, point);
}

export function solidAt({ solids }: World, { x, y }: Point): Entity | undefined {
  return (solids.getChildren() as Entity[]).find((solid) => solid.body.hitTest(x, y));
}
