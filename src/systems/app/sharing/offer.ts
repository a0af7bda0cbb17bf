import type Phaser from 'phaser';
import type { Ghosts } from '../../kit/ghosts';
import { SHARING, type Errand } from '../../services/sharing';
import type { Screen } from '../../services/ui';
import { Sitting } from '../attempts';

export const fetchSharing = () => import('./screens');

/** Keeps the player's runs, and answers the rows that share them. */
export function offerSharing(game: Phaser.Game, ghosts?: Ghosts): void {
  new Sitting(game);
  game.events.on(SHARING, async (errand: Errand, asker: Screen) =>
    (await fetchSharing()).open(errand, asker, ghosts),
  );
}
