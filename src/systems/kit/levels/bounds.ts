import type Phaser from 'phaser';
import type { Level } from './level';

/**
 * Sets the bounds of the main camera and of the physics world to those of a level. A level that is
 * smaller than the view is shown in its middle. Only a body with `setCollideWorldBounds()` stops at
 * the edge.
 */
export function useLevelBounds(scene: Phaser.Scene, { bounds }: Level): void {
  const camera = scene.cameras.main;
  const width = Math.max(bounds.width, camera.displayWidth);
  const height = Math.max(bounds.height, camera.displayHeight);
  camera.setBounds(bounds.centerX - width / 2, bounds.centerY - height / 2, width, height);
  scene.physics.world.setBounds(bounds.x, bounds.y, bounds.width, bounds.height);
}
