import type Phaser from 'phaser';
import { addHint, layoutOf, outline, paint, t } from 'tickstart';
import type { Player } from '../../players';

const SHOWN_MS = 7000;

/** Says how to move and fire on the device in use, in each player's colour, and then fades. */
export function addHints(scene: Phaser.Scene, players: Player[]): void {
  const { width } = layoutOf(scene).edges;
  const isTouch = (): boolean => scene.controls.device === 'touch';

  const forKeys = players.map((player, i) => {
    const name = players.length > 1 ? `${t('P{{number}}', player)}      ` : '';
    const read = (): string => (isTouch() ? '' : name + howToPlay(scene, player.number));
    return paint(addHint(scene, 0, 220 + 70 * i, read), player.color);
  });
  // Each stands on the half of the screen that it speaks of.
  const forThumbs = [
    addHint(scene, -width / 4, 60, () => (isTouch() ? t('Drag on this side\nto fly') : '')),
    addHint(scene, width / 4, 60, () => (isTouch() ? t('Drag on this side\nto aim and fire') : '')),
  ];
  const hints = [...forKeys, ...forThumbs].map(outline);
  scene.tweens.add({ targets: hints, alpha: 0, delay: SHOWN_MS });
}

function howToPlay({ actions, controls }: Phaser.Scene, number: number): string {
  const own = actions.player(number);
  const move = own.describe('{up left down right}');
  const fire = own.describe('{fireUp fireLeft fireDown fireRight}');
  return number === 1 && controls.device === 'keyboard'
    ? t('Fly: {{move}}      Fire: mouse or {{fire}}', { move, fire })
    : t('Fly: {{move}}      Fire: {{fire}}', { move, fire });
}
