// Phaser puts off orders such as `scene.launch` until the next frame, which may be any number of
// ticks away. Here, a run's orders are carried out as soon as its code ends. All orders keep the
// sequence that they were given in.
import type Phaser from 'phaser';
import {
  pendingScenes,
  queuedOperations,
  replaceQueue,
  runOperation,
  type Operation,
} from '../patches';
import { driverOf, runOf } from './driverOf';
import { FixedStepScene } from './FixedStepScene';
import { RunDriver } from './RunDriver';

type Manager = Phaser.Scenes.SceneManager;

const WAKINGS = ['run', 'wake', 'resume', 'switch'];
const RUN_ENDINGS = ['start', 'stop', 'remove'];

const givers = new WeakMap<Operation, RunDriver | undefined>();
/**
 * Entries that were queued before `takeOverQueue`. Phaser's own loop may be half-way through them,
 * so they are left to it.
 */
const inherited = new WeakSet<object>();
const isOpen = (entry: object): boolean => !inherited.has(entry);
/** What the run whose code is running has asked for. */
const asked: Operation[] = [];

/**
 * The orders that have been carried out so far, while the queue is emptied at the start of a frame.
 */
export const justCarriedOut: Operation[] = [];

/**
 * Replaces Phaser's loop over the queue. That loop leaves each order in the queue until all are
 * done, so none could be taken out early.
 */
export function takeOverQueue(manager: Manager): void {
  const queue = queuedOperations(manager);
  const pending = pendingScenes(manager);
  for (const entry of [...queue, ...pending]) inherited.add(entry);
  const noteGiver = (operation: Operation): void => {
    givers.set(operation, RunDriver.inside);
    if (RunDriver.inside) asked.push(operation);
  };
  replaceQueue(manager, noteGiver, () => {
    if (pending.length > 0) addScenes(manager, pending.splice(0));
    while (queue.length > 0) {
      justCarriedOut.push(queue[0]);
      runOperation(manager, queue.shift()!);
    }
    justCarriedOut.length = 0;
  });
}

/**
 * Carries out the queued orders, up to the last one that the run gave to a fixed-step scene. The
 * rest wait for the next frame as usual. So do all of them if one ends the run, since what they
 * start belongs to a new run. Returns the orders that the run gave.
 */
export function carryOutOperations(run: RunDriver, manager: Manager): Operation[] {
  const queue = queuedOperations(manager);
  const pending = pendingScenes(manager);
  if (queue.length === 0 && pending.length === 0 && !run.door) return [];
  const isOwn = (operation: Operation): boolean =>
    givers.get(operation) === run && isFixedStep(manager.getScene(operation.keyA));
  const isEnding = ({ op, keyA }: Operation): boolean =>
    RUN_ENDINGS.includes(op) && manager.getScene(keyA) === run.scene;

  while (!run.ended && !queue.filter(isOpen).some(isEnding)) {
    for (const operation of queue)
      if (givers.get(operation) === run && !isOwn(operation)) run.launched.add(operation.keyA);
    const isDue = queue.some(isOwn);
    const adding = pending.filter(isOpen);
    if (adding.some(({ scene }) => isDue || isFixedStep(scene))) {
      addScenes(manager, pending.splice(-adding.length));
    } else if (isDue) {
      const [operation] = queue.splice(queue.findIndex(isOpen), 1);
      if (isOwn(operation)) carryOut(operation, run, manager);
      else RunDriver.outside(() => runOperation(manager, operation));
    } else if (run.door) {
      passDoor(run, manager);
    } else {
      break;
    }
    run.time.settle();
  }
  return asked.splice(0);
}

function carryOut(operation: Operation, run: RunDriver, manager: Manager): void {
  const { op, keyA, keyB, data } = operation;
  const target = manager.getScene(op === 'switch' ? (keyB as string) : keyA);
  if (target && !isFixedStep(target)) {
    manager.sleep(keyA);
    const entering = { op: target.sys.isSleeping() ? 'wake' : 'start', keyA: target, keyB: data };
    if (queuedOperations(manager).length > 0)
      return RunDriver.outside(() => runOperation(manager, entering));
    asked.push(entering);
    run.launched.add(target);
    queuedOperations(manager).push(entering);
    return;
  }
  const isAfresh = WAKINGS.includes(op) && isLeftOver(target, run);
  if (isAfresh) manager.stop(target);
  runOperation(manager, isAfresh && op !== 'switch' ? { ...operation, op: 'start' } : operation);
}

/** As Phaser does, this adds them all before it starts any. */
function addScenes(manager: Manager, pending: ReturnType<typeof pendingScenes>): void {
  const added = pending.map(
    ({ key, scene, autoStart, data }) => [manager.add(key, scene, false, data), autoStart] as const,
  );
  for (const [scene, autoStart] of added) {
    if (!scene || !autoStart || scene.sys.settings.active) continue;
    if (isFixedStep(scene)) manager.start(scene);
    else RunDriver.outside(() => manager.start(scene));
  }
}

function passDoor(run: RunDriver, manager: Manager): void {
  const { from, to, data } = run.door!;
  for (const driver of [from, run.main, to]) if (driver.created) manager.stop(driver.scene);
  run.main = to;
  run.door = undefined;
  manager.start(to.scene, data ?? {}); // or Phaser would give it the data of its last start
}

/**
 * Whether a scene is a pop-up that slept through a restart. It must start afresh, since the new
 * run's replay would not have its old state.
 */
function isLeftOver(scene: Phaser.Scene | null, { first }: RunDriver): boolean {
  if (!(scene instanceof FixedStepScene) || scene.sys.isActive() || !driverOf(scene).created)
    return false;
  const run = runOf(scene);
  return run.ended && [run.first, run.main].includes(first);
}

/** Whether a scene, or a scene's class, extends FixedStepScene. */
function isFixedStep(scene: unknown): boolean {
  return (typeof scene === 'function' ? scene.prototype : scene) instanceof FixedStepScene;
}

/** The run whose own code asked for this scene's start, if that is what is being carried out. */
export function starterOf(scene: Phaser.Scene): RunDriver | undefined {
  const last = justCarriedOut.at(-1);
  return last && scene.sys.game.scene.getScene(last.keyA) === scene ? givers.get(last) : undefined;
}
