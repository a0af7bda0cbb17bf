import type { Replay } from '../../engine/replay';
import { gameOptions } from '../../services/settings';
import { downloadJson } from '../../services/storage';

/** The file is named after the replay's level, or else its scene. */
export function downloadReplay(replay: Replay): void {
  const name = `${Object(replay.data)[gameOptions.levelField] || replay.scene}`;
  downloadJson(`${name.replaceAll('/', '-')}.replay.json`, replay);
}
