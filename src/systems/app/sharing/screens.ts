// All of sharing that a player sees. It is fetched only when one of its rows is chosen.
import type { Ghosts } from '../../kit/ghosts';
import type { Errand } from '../../services/sharing';
import { notify } from '../../services/storage';
import type { Screen } from '../../services/ui';
import { Sitting } from '../attempts';
import { openFriendsRun } from './FriendScene';
import { share } from './ShareScene';

export { saveCode } from './message';

export function open(errand: Errand, asker: Screen, ghosts?: Ghosts): void {
  if (!asker.sys.isActive()) return; // the player has moved on
  if (errand === 'friend') return openFriendsRun(asker, ghosts);

  const sitting = Sitting.of(asker.game);
  const last = sitting.lastAttempt();
  const shared = errand === 'playtest' ? sitting.playtest() : { attempts: last ? [last] : [] };
  if (shared.attempts.length > 0) share(asker, shared);
  else notify('There is no run to share yet.');
}
