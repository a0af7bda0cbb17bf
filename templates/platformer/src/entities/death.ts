import { burst, flash, image, shake, tween, wait } from 'tickstart';
import { COLORS } from '../colors';
import { METER } from '../config';
import type { Player } from './Player';

/** The game stops for a moment, and then the hero is thrown up and tumbles out of the picture. */
export async function showDeath(player: Player): Promise<void> {
  const { scene } = player;
  player.disableBody(true).stop().setTexture(image('hero/hurt'));
  scene.cameras.main.stopFollow();
  scene.loop.freeze(120);
  scene.audio.play('hurt');
  flash(scene, { color: COLORS.red, ms: 250 });
  shake(scene, { pixels: 5, ms: 300 });
  burst(scene, player, { color: [COLORS.red, COLORS.blue, COLORS.cream], count: 24 });

  await wait(scene, 100);
  await tween(scene, { targets: player, y: `-=${2 * METER}`, duration: 220, ease: 'Quad.Out' });
  const fall = { y: `+=${12 * METER}`, angle: 270, duration: 540, ease: 'Quad.In' };
  await tween(scene, { targets: player, ...fall });
}
