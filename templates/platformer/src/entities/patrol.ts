import Phaser from 'phaser';
import type { Entity, LevelObject } from 'tickstart';

/** Moves an entity to and fro between the two ends of its polyline, at `speed` on average. */
export function patrol(entity: Entity, object: LevelObject, speed: number, ease: string): void {
  const [from = object, to] = object.points;
  entity.body.reset(from.x, from.y);
  if (!to) return;
  entity.scene.tweens.add({
    targets: entity,
    x: to.x,
    y: to.y,
    duration: (1000 * Phaser.Math.Distance.BetweenPoints(from, to)) / speed,
    ease,
    yoyo: true,
    repeat: -1,
  });
}
