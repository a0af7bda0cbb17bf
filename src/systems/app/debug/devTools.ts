// For the dev server alone. Call it under `if (import.meta.hot)`, which leaves it out of a release.
import Phaser from 'phaser';
import { sessionOf } from '../../engine/replay';
import { levelName } from '../../services/assets';
import { expectScene, playedRun } from '../../services/scenes';
import { gameOptions } from '../../services/settings';
import { showFlaws } from './flaws';
import { openMoment } from './openMoment';
import { addPanel } from './panel';
import { playSavedSounds } from './playSaved';
import { resumeAcrossReloads } from './resume';
import { goTo, offerToGoOn, whereabouts } from './rewind';
import { say } from './say';
import { swapSavedAssets } from './swap';
import { startTuning } from './tuning/startTuning';

/** Returns whether it has started a scene: ?run=, the run from before a reload, ?level= or ?scene=. */
export function startDevTools(boot: Phaser.Scene): boolean {
  const { game } = boot;
  const panel = addPanel(game);
  offerToGoOn(boot);
  tellOfBrokenRules(game);
  showFlaws();
  playSavedSounds();
  startTuning(game, panel);
  swapSavedAssets(game, () => {
    const now = whereabouts(game);
    if (now) void goTo(game, now.replay, now.tick);
  });

  const query = new URLSearchParams(location.search);
  // This comes first, since a run that is kept through a reload comes back as the developer's own.
  if (query.has('run')) {
    void openMoment(game, query.get('run')!, Number(query.get('tick')));
    return true;
  }
  if (resumeAcrossReloads(boot)) return true;

  const level = query.get('level')?.normalize();
  const key = query.get('scene') ?? (level && gameOptions.roles.play);
  if (!key) return false;
  expectScene(game, key);
  if (key === boot.scene.key) return false;
  boot.scene.start(key, { [gameOptions.levelField]: level && levelName(level) });
  return true;
}

/** Each warning comes once, and a divergence once for each playback. */
function tellOfBrokenRules(game: Phaser.Game): void {
  const told = new Set<string>();
  let divergence = '';
  game.events.on(Phaser.Core.Events.POST_STEP, () => {
    const run = playedRun(game);
    if (!run) return;
    const session = sessionOf(run)!;
    if (session.divergence && session.divergence !== divergence) say(session.divergence, 8000);
    divergence = session.divergence;
    for (const warning of session.transcript.warnings) {
      if (told.has(warning)) continue;
      told.add(warning);
      console.warn(warning);
      say(warning, 12_000);
    }
  });
}
