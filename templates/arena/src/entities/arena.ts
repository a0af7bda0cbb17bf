import Phaser from 'phaser';
import { image, theme } from 'tickstart';
import { CANVAS, METER } from '../config';

/** Where the fight is. The HUD has the strips above and below it. */
export const ARENA = new Phaser.Geom.Rectangle(
  0.3 * METER,
  1.3 * METER,
  CANVAS.width - 0.6 * METER,
  CANVAS.height - 2.2 * METER,
);

/** The backdrop of the game and of the menus. It reaches past `edges`, so that a shake shows no gap. */
export function addSpace(scene: Phaser.Scene, edges: Phaser.Geom.Rectangle): void {
  const space = scene.add.image(edges.centerX, edges.centerY, image('space'));
  space.setScale(1.05 * Math.max(edges.width / space.width, edges.height / space.height));
}

/** Draws the arena, and makes its edge the edge of the world. */
export function addArena(scene: Phaser.Scene): void {
  const { x, y, width, height, centerX, centerY } = ARENA;
  addSpace(scene, new Phaser.Geom.Rectangle(0, 0, CANVAS.width, CANVAS.height));
  scene.physics.world.setBounds(x, y, width, height);

  const addFence = (thickness: number, alpha: number): unknown =>
    scene.add
      .rectangle(centerX, centerY, width, height)
      .setStrokeStyle(thickness * METER, theme.color.cool, alpha);
  addFence(0.16, 0.1);
  addFence(0.04, 0.6);
}
