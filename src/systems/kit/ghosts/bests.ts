import { isSameLevel } from '../../engine/replay';
import { levelHashes, shortHash } from '../../services/assets';
import { gameOptions, meritOf } from '../../services/settings';
import { LevelStores, saves } from '../../services/storage';
import { formatTime, t } from '../../services/words';
import { TRAIL_FIELDS, type Trail } from './trail';

/** The trail of the player's best run of each level. */
export function storeOfBests(): LevelStores<typeof TRAIL_FIELDS> {
  return new LevelStores(saves, 'ghost', TRAIL_FIELDS, {
    describe: ({ ms }, level) => (ms ? { [t('{{level}}: ghost', { level })]: formatTime(ms) } : {}),
    join: better,
    levelVersionOf: ({ levelHash }) => levelHash,
    isForShow: true,
  });
}

/** The better one stays, unless it ran through a room that has changed since. */
function better(held: Trail, arrived: Trail): Trail {
  if (!held.ms || !isSameLevel(held.levelHash, arrived.levelHash)) return arrived;
  if (hasPresentRooms(held) !== hasPresentRooms(arrived))
    return hasPresentRooms(held) ? held : arrived;
  if (gameOptions.bestScore && held.score !== arrived.score)
    return merit(held) > merit(arrived) ? held : arrived;
  return held.ms <= arrived.ms ? held : arrived;
}

/** A ghost from before the game had scores gives way to one that has a score. */
const merit = ({ score }: Trail): number => (score === undefined ? -Infinity : meritOf(score));

function hasPresentRooms({ looks = [], levelHash }: Trail): boolean {
  const present = new Set(levelHashes.values());
  return looks.every(([room]) => room === levelHash || present.has(shortHash(room)));
}
