// The scene manager's queue, and the calls by which it drives a scene.
import Phaser from 'phaser';
import { wrap } from './wrap';

type Manager = Phaser.Scenes.SceneManager;
export type Operation = { op: string; keyA: string | Phaser.Scene; keyB?: unknown; data?: unknown };

/** Calls such as `scene.restart()`, which Phaser puts off until the next frame. */
export function queuedOperations(manager: Manager): Operation[] {
  return Reflect.get(manager, '_queue');
}

export function dropOperations(manager: Manager, which: (operation: Operation) => boolean): void {
  const queue = queuedOperations(manager);
  queue.splice(0, Infinity, ...queue.filter((operation) => !which(operation)));
}

/** Removes a scene after the orders that are waiting. */
export function queueRemoval(manager: Manager, key: string): void {
  queuedOperations(manager).push({ op: 'remove', keyA: key });
}

export function runOperation(manager: Manager, { op, keyA, keyB, data }: Operation): void {
  Reflect.get(manager, op).call(manager, keyA, keyB, data);
}

/** Calls of `scene.add` that Phaser has put off until the next frame. */
export function pendingScenes(
  manager: Manager,
): { key: string; scene: Phaser.Scene; autoStart: boolean; data: object }[] {
  return Reflect.get(manager, '_pending');
}

/** While it is true, `scene.add`, `remove` and the calls that reorder scenes wait. */
export function setProcessing(manager: Manager, isProcessing: boolean): void {
  (manager as { isProcessing: boolean }).isProcessing = isProcessing;
}

/**
 * Calls `onQueued` with each order as it is queued. At the start of each frame, `carryOutAll` runs
 * in place of Phaser's own loop over the queue.
 */
export function replaceQueue(
  manager: Manager,
  onQueued: (operation: Operation) => void,
  carryOutAll: () => void,
): void {
  wrap(manager, 'queueOp', (_, queueOp) => {
    queueOp();
    onQueued(queuedOperations(manager).at(-1)!);
    return manager;
  });
  manager.processQueue = carryOutAll;
}

/** Keeps the queued orders waiting for one more frame. Call it at the game's `step` event. */
export function putOffOrders(manager: Manager): void {
  const { processQueue } = manager;
  manager.processQueue = () => (manager.processQueue = processQueue);
}

/** `step` is 'bootScene' for a scene's `init` and `preload`, and else 'create'. */
type AroundSetUp = (scene: Phaser.Scene, setUp: () => void, step: string) => void;

const setUpWatchers = new WeakMap<Manager, AroundSetUp[]>();

/**
 * Runs each scene's `init`, `preload` and `create` inside `around`. If this is called again, the
 * newer `around` wraps the older.
 */
export function aroundSetUp(manager: Manager, around: AroundSetUp): void {
  const known = setUpWatchers.get(manager);
  if (known) return void known.push(around);
  const watchers = [around];
  setUpWatchers.set(manager, watchers);
  for (const step of ['bootScene', 'create']) {
    wrap(manager, step, (_, stock, scene: Phaser.Scene) => {
      const setUp = watchers.reduce<() => void>(
        (inner, outer) => () => outer(scene, inner, step),
        stock,
      );
      setUp();
    });
  }
}

export const STATUS_ORDERS = ['pause', 'resume', 'sleep', 'wake'] as const;
export type StatusOrder = (typeof STATUS_ORDERS)[number];
export type Renderer = Parameters<Phaser.Scenes.Systems['render']>[0];

/** What takes the place of the calls by which Phaser drives one scene. */
export interface SceneCalls {
  boot(game: Phaser.Game, stockBoot: () => void): void;
  start(data: unknown, stockStart: () => void): void;
  step(time: number, delta: number): void;
  render(renderer: Renderer): void;
  setStatus(order: StatusOrder, data: unknown): void;
}

/** Phaser's own versions of those calls. */
export type StockCalls = Pick<SceneCalls, 'step' | 'render' | 'setStatus'>;

export function takeOverScene({ sys }: Phaser.Scene, own: SceneCalls): StockCalls {
  const stock: StockCalls = {
    step: sys.step.bind(sys),
    render: sys.render.bind(sys),
    setStatus: (order, data) => Phaser.Scenes.Systems.prototype[order].call(sys, data as object),
  };
  wrap(sys, 'init', (_, boot, game: Phaser.Game) => own.boot(game, boot));
  wrap(sys, 'start', (_, start, data: unknown) => own.start(data, start));
  sys.step = own.step;
  sys.render = own.render;
  for (const order of STATUS_ORDERS) {
    sys[order] = (data) => {
      own.setStatus(order, data);
      return sys;
    };
  }
  return stock;
}

/**
 * Calls `queue` just before the scene's own `preload`, so that a game need not call
 * `super.preload`.
 */
export function alsoPreload(scene: Phaser.Scene & { preload(): void }, queue: () => void): void {
  wrap(scene, 'preload', (_, preload) => {
    queue();
    return preload();
  });
  // A replay records a scene's enumerable fields, and this is not one of them.
  Object.defineProperty(scene, 'preload', { enumerable: false });
}

/**
 * Marks a scene as paused, or as running again, without emitting the events that its code could act
 * on.
 */
export function pauseInSecret({ sys }: Phaser.Scene, isPaused: boolean): void {
  const status = isPaused ? Phaser.Scenes.PAUSED : Phaser.Scenes.RUNNING;
  Object.assign(sys.settings, { status, active: !isPaused });
}

/** Gets the game's frames going again after an exception, which leaves Phaser in the middle of one. */
export function restartFrames(game: Phaser.Game): void {
  queuedOperations(game.scene).length = 0; // otherwise a `create` that threw would run again
  setProcessing(game.scene, false);
  game.loop.raf.stop();
  game.loop.raf.start(game.loop.step.bind(game.loop), false, 0);
}
