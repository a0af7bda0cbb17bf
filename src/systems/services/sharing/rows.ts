// The rows by which a player shares a run. Their screens are fetched only when one is chosen.
import type Phaser from 'phaser';
import { outsideRun } from '../../engine/loop';
import { gameOptions } from '../settings';
import type { MenuItem, Screen } from '../ui';
import { t } from '../words';

/** The game's event for a chosen row. The listener gets what is asked for, and the scene that asks. */
export const SHARING = Symbol('sharing');

export type Errand = 'run' | 'playtest' | 'friend';

const chooser = (scene: Phaser.Scene, errand: Errand) => (): void =>
  void outsideRun(() => scene.game.events.emit(SHARING, errand, scene));

/**
 * The row "Share this run", for a screen of your own that follows a win or a game over. It copies the
 * last run as a code. For a `Button`, give its `label`, and its `choose` as `onClick`.
 */
export function shareRow(screen: Screen): MenuItem & { choose: () => void } {
  return { label: t('Share this run'), choose: chooser(screen, 'run') };
}

/** The row "Friend's run", for your main menu. It takes a code or a file, to watch or to race. */
export function friendRow(screen: Screen): MenuItem {
  return { label: t("Friend's run"), choose: chooser(screen, 'friend') };
}

/** The row "Send my playtest", for a screen of your own. The list is empty unless the game has `playtest: true`. */
export function playtestRows(screen: Screen): MenuItem[] {
  const row = { label: t('Send my playtest'), choose: chooser(screen, 'playtest') };
  return gameOptions.playtest ? [row] : [];
}
