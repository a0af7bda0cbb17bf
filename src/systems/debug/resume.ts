import Phaser from 'phaser';
import { levelNames } from '../assets';
import { handed } from '../handover';
import { queuedOperations } from '../loop/internals';
import { watchReplay, type Replay } from '../replay';
import { currentRun, pluginsOf } from '../scenes';
import { say } from './say';

const KEY = 'run-before-reload';

/** Keeps the current run when Vite reloads the page, and replays the one it kept last time. */
export function resumeAcrossReloads(game: Phaser.Game): boolean {
  let kept: Replay | null;
  try {
    kept = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    sessionStorage.removeItem(KEY);
  } catch {
    return false; // site data is blocked
  }
  const level = Reflect.get(kept?.data ?? {}, handed.levelField);
  if (!game.scene.keys[kept?.scene ?? ''] || (level && !levelNames.includes(level))) kept = null;

  const keep = (): void => {
    // A second save may come before the first has been caught up with.
    const scene = currentRun(game);
    const run = kept ?? (scene && pluginsOf(scene).replay.recording());
    if (run) sessionStorage.setItem(KEY, JSON.stringify(run));
  };
  import.meta.hot?.on('vite:beforeFullReload', keep);
  import.meta.hot?.on('vite:ws:disconnect', keep); // saving config.ts restarts the server
  if (!kept) return false;
  void goTo(game, kept, kept.ticks).then(() => (kept = null));
  return true;
}

/** Replays a run up to a tick, and waits there for a key. If it ends sooner, it starts afresh. */
export async function goTo(game: Phaser.Game, replay: Replay, tick: number): Promise<void> {
  const run = await watchReplay(game, replay);
  const { loop } = run;
  pluginsOf(run).replay.fastForward(tick);
  pluginsOf(run).replay.stop();
  pluginsOf(run).replay.divergence = ''; // after an edit, a difference is the point

  const queue = queuedOperations(game.scene);
  if (loop.tick < tick || queue.some(({ op }) => op === 'pause' || op === 'stop')) {
    queue.length = 0; // whatever screen the run was about to open
    run.scene.restart();
    return say('The run ends before that tick, so it starts afresh.', 3000);
  }

  loop.paused = true;
  say(`At tick ${tick}. Press a key to go on.`);
  const goOn = (input?: unknown): void => {
    if (input === 'Backquote' || /^(Alt|Meta|Control|Tab)/.test(String(input))) return;
    pluginsOf(run).controls.events.off('press', goOn);
    run.input.off('pointerdown', goOn);
    run.events.off(Phaser.Scenes.Events.SHUTDOWN, goOn);
    loop.paused = false;
    say('');
  };
  pluginsOf(run).controls.events.on('press', goOn);
  run.input.on('pointerdown', goOn);
  run.events.on(Phaser.Scenes.Events.SHUTDOWN, goOn);
}
