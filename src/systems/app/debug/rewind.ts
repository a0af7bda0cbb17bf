import Phaser from 'phaser';
import { BEGIN, isLeaving, runOf, type FixedStepScene, type RunDriver } from '../../engine/loop';
import { inSilence, queuedOperations } from '../../engine/patches';
import {
  asReactionToReplay,
  sessionOf,
  strangersReplay,
  watchReplay,
  type Recording,
  type Replay,
} from '../../engine/replay';
import { pluginsOf } from '../../services/plugins';
import { closeScreens, playedRun } from '../../services/scenes';
import { clearFault } from '../faults';
import { say, unsay } from './say';

/** The jump that is under way. If it crashes, the next one can make it again. */
let going: { replay: Replay; tick: number } | undefined;
/** The run that a jump has left standing. */
let waiting: RunDriver | undefined;
/** Replays that `tryOut` has made. What they lead to is known only as far as they have been played. */
const tried = new WeakSet<Replay>();

/** Where the game stands, and all that is known of its run: a replay goes on past the present tick. */
export function whereabouts(game: Phaser.Game): typeof going {
  const run = playedRun(game);
  if (going || !run) return going;
  const { playback, transcript } = sessionOf(run)!;
  if (playback && !tried.has(playback.replay))
    return { replay: playback.replay, tick: playback.tick };
  return { replay: transcript.recording(), tick: run.tick };
}

/** Plays a replay from its start, even after a crash. */
export function watch(game: Phaser.Game, replay: Replay): Promise<FixedStepScene> {
  going = undefined;
  clearFault(game);
  dropTryOut(game);
  return watchReplay(game, replay);
}

/** A scene may save as it stops, but the player has not earned what was only tried out. */
function dropTryOut(game: Phaser.Game): void {
  const run = playedRun(game);
  const replay = run && sessionOf(run)!.playback?.replay;
  if (!replay || !tried.has(replay)) return;
  queuedOperations(game.scene).length = 0;
  closeScreens(game);
  asReactionToReplay(() => game.scene.processQueue());
}

/** Replays a run up to a tick, and waits there for a key. If it ends sooner, it starts afresh. */
export function goTo(game: Phaser.Game, replay: Replay, tick: number): Promise<void> {
  // As a rejection, a thrown string would not be known for the game's.
  return jumpTo(game, replay, tick).catch(reportError);
}

async function jumpTo(game: Phaser.Game, replay: Replay, tick: number): Promise<void> {
  const started = watch(game, replay);
  const jump = (going = { replay, tick });
  const scene = await started;
  if (going !== jump) return;
  const run = runOf(scene);
  const session = sessionOf(run)!;
  run.held = true;
  do {
    await nextStep(game);
    if (going !== jump) return;
    // Version 1 counts the first scene's ticks, which may be fewer than the run's.
    while (run.canTick && session.played!.tick < tick) {
      pluginsOf(scene).replay.fastForward(tick - session.played!.tick);
    }
  } while (run.loading && !run.ended);
  going = undefined;
  session.divergence = ''; // after an edit, a difference is the point

  const isShort = session.played!.tick < tick;
  const isOver = isEnding(run);
  // The tick that restarts a run cannot be stood at, so it stands just before.
  if (isOver && !isShort && tick > 0) return jumpTo(game, replay, tick - 1);
  if (isOver || isShort) {
    queuedOperations(game.scene).length = 0; // whatever screen the run was about to open
    for (const { scene } of run.drivers) scene.scene.stop();
    scene.scene.restart(structuredClone(replay.data as object));
    return say('The run ends before that tick, so it starts afresh.', 3000);
  }
  waiting = run;
}

/**
 * Like `goTo`, for a recording that has been altered, and so may end sooner: the run then stands at
 * its last tick. It also stands as soon as `isFarEnough`. No frame is drawn on the way, unless there
 * are files to wait for. It resolves to nothing if another jump has taken its place.
 */
export async function tryOut(
  game: Phaser.Game,
  recording: Recording,
  tick: number,
  isFarEnough: (run: RunDriver) => boolean,
): Promise<RunDriver | undefined> {
  // With a tick to spare the playback is still on while it stands, so it writes nothing to the save.
  const replay = { ...recording, ticks: tick + 1 };
  tried.add(replay);
  const started = watch(game, replay);
  const jump = (going = { replay, tick });
  inSilence(game, () => game.scene.processQueue());
  const run = runOf(await started);
  if (going !== jump) return;
  run.held = true;
  const isThere = (): boolean => run.tick >= tick || isFarEnough(run);
  for (;;) {
    inSilence(game, () => {
      while (run.canTick && !isThere()) run.advance(1);
    });
    if (!run.loading || run.ended) break;
    await nextStep(game);
    if (going !== jump) return;
  }
  going = undefined;

  if ((isEnding(run) || !run.running) && run.tick > 0)
    return tryOut(game, recording, run.tick - 1, isFarEnough);
  return (waiting = run);
}

const nextStep = (game: Phaser.Game): Promise<unknown> =>
  new Promise((done) => game.events.once(Phaser.Core.Events.POST_STEP, done));

const isEnding = (run: RunDriver): boolean =>
  run.ended || run.drivers.some(({ scene }) => isLeaving(scene));

/** Runs one tick and holds the run, or the next one if that tick restarts it. */
export function stepOnce(game: Phaser.Game, run: RunDriver): void {
  const hold = (held: RunDriver): void => {
    held.held = true;
    waiting &&= held;
  };
  game.events.once(BEGIN, hold);
  game.events.once(Phaser.Core.Events.POST_STEP, () => game.events.off(BEGIN, hold));
  hold(run);
  run.advance(1);
}

/** Says where a run stands after a jump, until a key or a click gives it to the player. */
export function offerToGoOn(boot: Phaser.Scene): void {
  const { game } = boot;
  const goOn = (input?: unknown): void => {
    if (!waiting || input === 'Backquote' || /^(Alt|Meta|Control|Tab)/.test(String(input))) return;
    const session = sessionOf(waiting)!;
    if (!session.isStrangers) session.stopPlaying(); // a stranger's run plays on by itself
    waiting.held = false;
  };
  pluginsOf(boot).controls.events.on('press', goOn);
  game.canvas.addEventListener('pointerdown', () => goOn());

  let shown = '';
  game.events.on(Phaser.Core.Events.POST_RENDER, () => {
    if (!waiting?.held) waiting = undefined;
    const warning = strangersReplay() ? ' This tab saves nothing.' : '';
    const notice =
      waiting && !going ? `At tick ${waiting.tick}. Press a key to go on.${warning}` : '';
    if (notice === shown) return;
    if (notice) say(notice);
    else unsay(shown);
    shown = notice;
  });
}
