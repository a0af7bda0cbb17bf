import Phaser from 'phaser';
import { announceTeleport, TELEPORT, wrap } from '../patches';
import { listen } from './listen';

const { ADDED_TO_SCENE, REMOVED_FROM_SCENE } = Phaser.Scenes.Events;

/** Reports each object that jumps, comes back to life or changes container. */
export function watchTeleports(scene: Phaser.Scene, report: (object: object) => void): void {
  for (const name of [TELEPORT, ADDED_TO_SCENE, REMOVED_FROM_SCENE]) {
    listen(scene, scene.sys.events, name, report);
  }
  if (!scene.physics?.world) return;
  wrap(scene.physics.world, 'wrapObject', (_, wrapObject, object: Phaser.Physics.Arcade.Body) => {
    const { x, y } = object;
    wrapObject();
    // Wrapping nudges the last bits even of an object that stays put.
    if (Math.abs(object.x - x) + Math.abs(object.y - y) > 1)
      announceTeleport(object.gameObject ?? object);
  });
}
