import Phaser from 'phaser';
import { image, type Point } from 'tickstart';

/** Both lie over the map and all that stands on it, and a glow shines through the dusk. */
const [DUSK_DEPTH, GLOW_DEPTH] = [7, 8];

export const FIRE_COLORS = [0xfff3b0, 0xffd966, 0xf59b45];

/** Darkens the whole of the room. */
export function addDusk(
  scene: Phaser.Scene,
  room: Phaser.Geom.Rectangle,
): Phaser.GameObjects.Rectangle {
  return scene.add
    .rectangle(room.centerX, room.centerY, room.width, room.height, 0x1c1478, 0.32)
    .setDepth(DUSK_DEPTH);
}

/** Adds the flickering light of a fire. */
export function addGlow(scene: Phaser.Scene, { x, y }: Point): Phaser.GameObjects.Image {
  const glow = scene.add.image(x, y, image('glow'));
  scene.tweens.add({ targets: glow, alpha: 0.7, duration: 450, yoyo: true, repeat: -1 });
  return glow.setBlendMode(Phaser.BlendModes.ADD).setDepth(GLOW_DEPTH);
}
