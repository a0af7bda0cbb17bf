import { runOf, type Run } from '../../engine/loop';
import { sessionOfScene } from '../../engine/replay';
import { ask, leaveGuards } from '../../services/ui';
import { formatTime, t } from '../../services/words';
import { holdsJourney } from './Slot';
import type { Underway } from './Underway';

/** Has any screen ask before it leaves a game that has progress which is not saved. */
export function guardAgainstLeaving(run: Run, game: Underway): void {
  leaveGuards.set(run, (screen, key, data, proceed) => {
    const { scene } = game;
    const isToPlay = key === scene.sys.settings.key;
    const isWatched = sessionOfScene(scene)?.playback !== undefined;
    const keepsIt = isToPlay && !holdsJourney(data);
    if (keepsIt || isWatched || scene.outcome === 'won' || !game.hasUnsaved) return proceed();

    const rows = [
      { label: t(isToPlay ? 'Restart, and lose it' : 'Quit without saving'), choose: proceed },
    ];
    // Under a pop-up, a story may have taken a price and not yet given its reward.
    const isAtRest =
      !run.loading && runOf(scene).drivers.length === 1 && scene.outcome === 'playing';
    const saveAndQuit = (): void => {
      game.save();
      proceed();
    };
    if (isAtRest && !isToPlay) rows.unshift({ label: t('Save and quit'), choose: saveAndQuit });
    const since = {
      label: t('Not saved'),
      value: () => t('The last {{time}}', { time: formatTime(game.unsavedMs) }),
    };
    ask(screen, t('Leave this game?'), [...rows, since]);
  });
}
