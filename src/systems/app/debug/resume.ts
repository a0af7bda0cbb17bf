import type Phaser from 'phaser';
import { levelNames } from '../../services/assets';
import { gameOptions } from '../../services/settings';
import { goTo, whereabouts } from './rewind';
import { say } from './say';
import { valuesNow, withEdits, type Values } from './tuning/replays';

const KEY = 'run-before-reload';

type Kept = NonNullable<ReturnType<typeof whereabouts>> & { numbers?: Values };
/** All that is kept of a run too long for sessionStorage. */
type Start = { replay: Pick<Kept['replay'], 'scene' | 'data'>; tick?: undefined };

/** Keeps the current run when Vite reloads the page, and replays the one it kept last time. */
export function resumeAcrossReloads({ game, scene: boot }: Phaser.Scene): boolean {
  let kept: Kept | Start | null;
  try {
    kept = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    sessionStorage.removeItem(KEY);
  } catch {
    return false; // site data is blocked
  }
  import.meta.hot?.on('vite:beforeFullReload', () => keep(game));
  import.meta.hot?.on('vite:ws:disconnect', () => keep(game)); // saving config.ts restarts the server

  if (!kept || !game.scene.keys[kept.replay?.scene]) return false;
  const level = Object(kept.replay.data)[gameOptions.levelField];
  if (typeof level === 'string' && !levelNames.includes(level)) return false;
  if (kept.tick === undefined) {
    boot.start(kept.replay.scene, kept.replay.data as object);
    say('The run was too long to keep through a reload, so it starts afresh.', 8000);
  } else {
    void goTo(game, withEdits(kept.replay, kept.numbers), kept.tick);
  }
  return true;
}

/** It must not throw, or Vite would not reload. */
function keep(game: Phaser.Game): void {
  const run = whereabouts(game);
  if (!run) return;
  const { scene, data } = run.replay;
  for (const kept of [{ ...run, numbers: valuesNow() }, { replay: { scene, data } }]) {
    try {
      return sessionStorage.setItem(KEY, JSON.stringify(kept));
    } catch (error) {
      console.warn('The run cannot be kept through the reload.', error);
    }
  }
}
