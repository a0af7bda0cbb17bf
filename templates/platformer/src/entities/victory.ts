import { burst, flash, image, shake, squash, tween, wait } from 'tickstart';
import { COLORS } from '../colors';
import { METER } from '../config';
import type { Player } from './Player';

/** Where each firework goes off, in metres from the hero. */
const FIREWORKS = [
  { x: -4, y: -2, color: COLORS.cyan },
  { x: 4, y: -3, color: COLORS.red },
  { x: -7, y: 0, color: COLORS.gold },
  { x: 6.5, y: -0.5, color: COLORS.violet },
  { x: -3, y: -3.5, color: COLORS.red },
  { x: 3, y: -1.5, color: COLORS.cyan },
];

/** The hero holds the star up and rises with it, to a fanfare and fireworks. */
export async function showVictory(player: Player): Promise<void> {
  const { scene } = player;
  player.disableBody(true).stop().setTexture(image('hero/cheer'));
  const star = scene.add.image(player.x, player.y - 0.8 * METER, image('star')).setDepth(1);
  scene.loop.freeze(150);
  scene.audio.music(null);
  scene.audio.play('win');
  flash(scene, { color: COLORS.cream, ms: 400 });
  squash(star, { x: 2, y: 2, ms: 400 });
  burst(scene, star, { color: COLORS.gold, count: 30, ms: 800 });
  await tween(scene, { targets: [player, star], y: '-=8', duration: 400, ease: 'Sine.Out' });

  for (const { x, y, color } of FIREWORKS) {
    const at = { x: player.x + x * METER, y: player.y + y * METER };
    burst(scene, at, { color: [color, COLORS.cream], count: 60, gravity: 2 * METER, ms: 1100 });
    shake(scene, { pixels: 1, ms: 100 });
    scene.audio.play('firework', 0.25);
    await wait(scene, 250);
  }
  await wait(scene, 300);
}
