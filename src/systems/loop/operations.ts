import type Phaser from 'phaser';
import { FixedStepScene } from './FixedStepScene';
import { pendingScenes, queuedOperations, runOperation } from './internals';
import type { Run } from './Run';

const WAKINGS = ['run', 'wake', 'resume', 'switch'];
const RUN_ENDINGS = ['start', 'stop', 'remove'];

/**
 * Phaser puts `scene.launch` and its kin off until the next frame, which may be any number of ticks
 * away. This carries out now those from `start` on that concern fixed-step scenes. Those for plain
 * scenes wait as usual, and so do all if they end the run: what they start is a new one.
 */
export function carryOutOperations(
  run: Run,
  manager: Phaser.Scenes.SceneManager,
  start: number,
): void {
  const queue = queuedOperations(manager);
  const pending = pendingScenes(manager);
  if (queue.length === start && pending.length === 0 && !run.door) return;
  for (let at = start; !run.ended;) {
    const ending = queue
      .slice(start)
      .some(({ op, keyA }) => RUN_ENDINGS.includes(op) && manager.getScene(keyA) === run.scene);
    if (ending) return;

    const added = pending.findIndex(({ scene }) => isFixedStep(scene));
    if (added >= 0) {
      const [{ key, scene, autoStart, data }] = pending.splice(added, 1);
      manager.add(key, scene, false, data);
      if (autoStart) manager.start(manager.scenes.at(-1)!);
    } else if (at < queue.length) {
      const { op, keyA, keyB, data } = queue[at];
      if (op === 'switch' && !isFixedStep(manager.getScene(keyB as string))) {
        queue.splice(at, 1, { op: 'sleep', keyA }, { op: 'run', keyA: keyB as string, keyB: data });
      } else if (isFixedStep(manager.getScene(keyA))) {
        const [operation] = queue.splice(at, 1);
        const target = manager.getScene(op === 'switch' ? (keyB as string) : keyA);
        const isAfresh = WAKINGS.includes(op) && isLeftOver(target, run);
        if (isAfresh) manager.stop(target);
        runOperation(
          manager,
          isAfresh && op !== 'switch' ? { ...operation, op: 'start' } : operation,
        );
      } else {
        run.launched.add(keyA);
        at++;
      }
    } else if (run.door) {
      passDoor(run, manager);
    } else {
      return;
    }
  }
}

function passDoor(run: Run, manager: Phaser.Scenes.SceneManager): void {
  const { from, to, data } = run.door!;
  for (const loop of [from, run.main, to]) if (loop.created) manager.stop(loop.scene);
  run.main = to;
  run.door = undefined;
  manager.start(to.scene, data ?? {}); // or Phaser would give it the data of its last start
}

/** A pop-up that slept through a restart holds what the new run's replay would lack. */
function isLeftOver(scene: Phaser.Scene | null, { first }: Run): boolean {
  if (!(scene instanceof FixedStepScene) || scene.sys.isActive() || !scene.loop.created)
    return false;
  const { run } = scene.loop;
  return run.ended && [run.first, run.main].includes(first);
}

/** For a scene, or for its class. */
function isFixedStep(scene: unknown): boolean {
  return (typeof scene === 'function' ? scene.prototype : scene) instanceof FixedStepScene;
}
