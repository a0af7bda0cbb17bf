import Phaser from 'phaser';
import { announceWraps, stockOf, TELEPORT } from '../patches';
import { listen } from './listen';

const { ADDED_TO_SCENE, REMOVED_FROM_SCENE } = Phaser.Scenes.Events;

/** Reports each object that jumps, is used again from a pool, or moves to another container. */
export function watchTeleports(scene: Phaser.Scene, report: (object: object) => void): void {
  for (const name of [TELEPORT, ADDED_TO_SCENE, REMOVED_FROM_SCENE]) {
    listen(scene, scene.sys.events, name, report);
  }
  const world = stockOf(scene).arcadePhysics?.world;
  if (world) announceWraps(world);
}
