import type Phaser from 'phaser';
import { image, type Point } from 'tickstart';
import { METER } from '../config';

/** Adds a pool of coloured light to the floor. */
export function glow(scene: Phaser.Scene, { x, y }: Point, tint: number): Phaser.GameObjects.Image {
  return scene.add
    .image(x, y, image('glow'))
    .setDisplaySize(3 * METER, 3 * METER)
    .setTint(tint);
}
