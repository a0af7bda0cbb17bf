import Phaser from 'phaser';
import { image, tween } from 'tickstart';
import { METER } from '../config';
import type { GameScene } from '../scenes/GameScene';
import type { Kind, Strength } from '../waves';
import { ARENA } from './arena';

const WARNING_MS = 900;
const CLEARANCE = 4.5 * METER;

/** Shows a ring where an enemy is about to come in, away from the ships, and then brings it in. */
export async function warpIn(scene: GameScene, Kind: Kind, strength: Strength): Promise<void> {
  const rim = Phaser.Geom.Rectangle.Inflate(Phaser.Geom.Rectangle.Clone(ARENA), -METER, -METER);
  const isClear = (place: Phaser.Types.Math.Vector2Like): boolean =>
    scene.ships.every((ship) => Phaser.Math.Distance.BetweenPoints(ship, place) > CLEARANCE);
  const place = Phaser.Math.RND.pick(rim.getPoints(40).filter(isClear));

  const ring = scene.add.image(place.x, place.y, image('warp')).setScale(0);
  const scale = (1.3 * METER) / ring.width;
  await tween(scene, { targets: ring, scale, angle: 180, duration: WARNING_MS, ease: 'Cubic.Out' });
  ring.destroy();
  new Kind({ scene, place, strength });
}
