import Phaser from 'phaser';
import { dropOperations, queuedOperations, restartFrames } from '../../engine/patches';
import { Replayer, sessionOf, type Recording } from '../../engine/replay';
import { gameOptions } from '../../services/settings';
import { t } from '../../services/words';
import { Visit } from '../codes';
import { visiting } from './visiting';

const { STEP } = Phaser.Core.Events;
// A run that makes no tick for this long, and is not loading, will never end.
const STALL_MS = 5000;
// Playing ahead may hold the page up this long in one frame.
const BUDGET_MS = 50;

/** How the watching of a stranger's run has ended. A `notice` says what was wrong with the run. */
export interface Ending {
  isWhole: boolean;
  notice?: string;
}

/** Plays a stranger's run until it ends, goes wrong, or the player pauses. With `isHurried`, it plays as fast as it can. */
export function watch(
  game: Phaser.Game,
  replay: Recording,
  isHurried: boolean,
  onEnd: (ending: Ending) => void,
): void {
  let visit: Visit | undefined;
  let [lastTick, stalledMs] = [0, 0];

  const finish = (ending: Ending): void => {
    game.events.off(STEP, step);
    try {
      visit?.end();
    } finally {
      visiting.onFault = undefined;
      onEnd(ending);
    }
  };

  /** It comes before Phaser carries out the orders that the run has given, such as to show its result. */
  const step = (_time: number, delta: number): void => {
    if (!visit) return (visit = new Visit(game, replay)).play();
    const { run } = visit;
    if (run && isHurried) hurry(Replayer.of(run.scene), () => run.canTick);
    stalledMs = run && (run.tick > lastTick || run.loading) ? 0 : stalledMs + delta;
    lastTick = run?.tick ?? 0;

    const pausing = queuedOperations(game.scene).find(
      ({ op, keyA }) => op === 'start' && keyA === gameOptions.roles.pause,
    );
    const { paused = [], isAskedFor }: { paused?: Phaser.Scene[]; isAskedFor?: boolean } = Object(
      pausing?.keyB,
    );
    if (isAskedFor) return finish({ isWhole: false });
    // The game has paused by itself, as when its window is left. The pause screen could restart the run.
    dropOperations(game.scene, (operation) => operation === pausing);
    for (const { sys } of paused) sys.resume();
    if (pausing) stalledMs = 0;

    const { played, divergence } = (run && sessionOf(run)) ?? {};
    const isCutShort = run?.ended && !played?.isOver;
    if (divergence || isCutShort)
      finish({ isWhole: false, notice: t('That run is from another version of the game.') });
    else if (played?.isOver && !run!.loading) finish({ isWhole: true });
    else if (stalledMs > STALL_MS) finish({ isWhole: false, notice: t('That run is too long.') });
  };

  game.events.on(STEP, step);
  visiting.onFault = () => {
    restartFrames(game);
    finish({ isWhole: false, notice: t('That run cannot be played. It makes the game fail.') });
  };
}

function hurry(replayer: Replayer, canTick: () => boolean): void {
  const deadline = window.performance.now() + BUDGET_MS;
  while (canTick() && window.performance.now() < deadline) replayer.fastForward(1);
}
