// Phaser puts `scene.launch` and its kin off until the next frame, which may be any number of ticks
// away. A run's are carried out as its code ends, and all are carried out in the order given.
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
/** Phaser's own round may be half-way through these, if a game's first loop comes in one. */
const inherited = new WeakSet<object>();
const isOpen = (entry: object): boolean => !inherited.has(entry);
/** What the run whose code is running has asked for. */
const asked: Operation[] = [];

/** Those that have been carried out so far, as this frame begins. */
export const justCarriedOut: Operation[] = [];

/** Phaser leaves each order in its queue until all are done, so that none could be done early. */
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
 * Goes through the queue as far as the run's last order to a fixed-step scene. The rest waits as
 * usual, and so does all if it ends the run: what it starts is a new one. Returns the run's orders.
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

/** A pop-up that slept through a restart holds what the new run's replay would lack. */
function isLeftOver(scene: Phaser.Scene | null, { first }: RunDriver): boolean {
  if (!(scene instanceof FixedStepScene) || scene.sys.isActive() || !driverOf(scene).created)
    return false;
  const run = runOf(scene);
  return run.ended && [run.first, run.main].includes(first);
}

/** For a scene, or for its class. */
function isFixedStep(scene: unknown): boolean {
  return (typeof scene === 'function' ? scene.prototype : scene) instanceof FixedStepScene;
}

/** The run whose own code asked for this scene's start, if that is what is being carried out. */
export function starterOf(scene: Phaser.Scene): RunDriver | undefined {
  const last = justCarriedOut.at(-1);
  return last && scene.sys.game.scene.getScene(last.keyA) === scene ? givers.get(last) : undefined;
}
