import Phaser from 'phaser';
import { FixedStepScene, outsideRun, runOf } from '../../engine/loop';
import { hasStopped } from './Show';

/** Stands for each scene's present start. It is deleted as the scene stops. */
const starts = new WeakMap<Phaser.Scene, object>();

/**
 * Waits for this much of the scene's time: `await wait(this, 500)`. It follows slomo and pauses. If
 * the scene stops or restarts meanwhile, the code after the `await` never runs.
 */
export function wait(scene: Phaser.Scene, ms: number): Promise<void> {
  warnIfOutside(scene, 'wait');
  return afterMs(scene, ms);
}

export const afterMs = (scene: Phaser.Scene, ms: number): Promise<void> =>
  whileRunning(scene, (done) => scene.time.delayedCall(ms, done));

/**
 * Adds one of Phaser's tweens, and waits until it is complete or stopped:
 * `await tween(this, { targets: door, y: 0, duration: 300 })`. If the scene stops or restarts
 * meanwhile, or the tween is killed, the code after the `await` never runs.
 */
export function tween(
  scene: Phaser.Scene,
  config: Phaser.Types.Tweens.TweenBuilderConfig,
): Promise<void> {
  warnIfOutside(scene, 'tween');
  const { TWEEN_COMPLETE, TWEEN_STOP } = Phaser.Tweens.Events;
  return whileRunning(scene, (done) =>
    scene.tweens.add(config).once(TWEEN_COMPLETE, done).once(TWEEN_STOP, done),
  );
}

/** Such an `await` goes on only when the browser pleases, which in a playtest is after the test's own steps. */
function warnIfOutside(scene: Phaser.Scene, name: string): void {
  if (!import.meta.env?.DEV || !(scene instanceof FixedStepScene) || !runOf(scene).isOutside)
    return;
  console.warn(
    `\`${name}\` was called for ${scene.sys.settings.key} from outside its play, so what follows the await keeps to no tick. ` +
      'Have the scene make the call itself, as in scene.time.delayedCall(0, () => scene.lose()).',
  );
}

function whileRunning(scene: Phaser.Scene, begin: (done: () => void) => unknown): Promise<void> {
  const never = (): Promise<void> => new Promise(() => {});
  // What is added to a stopped scene would wait there for its next start.
  if (hasStopped(scene)) return never();
  const start = startOf(scene);
  const ended = new Promise<void>((done) => begin(() => done()));
  // The scene may stop in the very step in which the wait ends.
  return ended.then(() => (starts.get(scene) === start ? undefined : never()));
}

function startOf(scene: Phaser.Scene): object {
  if (!starts.has(scene)) {
    starts.set(scene, {});
    const { SHUTDOWN, DESTROY } = Phaser.Scenes.Events;
    const { events } = scene.sys;
    const end = (): void => {
      events.off(SHUTDOWN, end).off(DESTROY, end);
      starts.delete(scene);
    };
    outsideRun(() => events.on(SHUTDOWN, end).on(DESTROY, end));
  }
  return starts.get(scene)!;
}
