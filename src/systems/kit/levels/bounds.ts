import type Phaser from 'phaser';
import type { Level } from './level';

/** Keeps bodies and the camera inside a level. One smaller than the view sits in its middle. */
export function useLevelBounds(scene: Phaser.Scene, { bounds }: Level): void {
  const camera = scene.cameras.main;
  const width = Math.max(bounds.width, camera.displayWidth);
  const height = Math.max(bounds.height, camera.displayHeight);
  camera.setBounds(bounds.centerX - width / 2, bounds.centerY - height / 2, width, height);
  scene.physics.world.setBounds(bounds.x, bounds.y, bounds.width, bounds.height);
}
