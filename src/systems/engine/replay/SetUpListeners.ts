// On stock Phaser, each start of a scene adds its listeners once more. A door starts a scene again, so
// they would pile up within a run. Here, when the same call is made again, its old listener goes.
import type Phaser from 'phaser';
import type { Listener } from '../patches';
import type { Session } from './Session';

/**
 * How many lines of a stack identify a call. They reach the game's own line through a helper or
 * two, but not the code that started the scene.
 */
const FRAMES = 8;

interface Added extends Listener {
  /** Its stack says which call added the listener. It is only read when there is another to compare. */
  call: Error;
}

/** What each scene's last set-up added to the emitters that outlive it. */
const added = new WeakMap<Phaser.Scene, Added[]>();

const isOn = ({ emitter, event, fn }: Listener): boolean => emitter.listeners(event).includes(fn);

const placeOf = ({ call }: Added): string => call.stack!.split('\n', FRAMES).join();

function isRepeat(old: Added, fresh: Added): boolean {
  if (old.emitter !== fresh.emitter || old.event !== fresh.event) return false;
  return (old.fn === fresh.fn && old.context === fresh.context) || placeOf(old) === placeOf(fresh);
}

/** The listeners that a run's scenes add in `init`, `preload` and `create`. */
export class SetUpListeners {
  /** Listeners from earlier starts of each scene, which this start has not added again. */
  private readonly stale = new Map<Phaser.Scene, Added[]>();
  /** Scenes that have come as far as `init`. */
  private readonly settingUp = new Set<Phaser.Scene>();

  constructor(private readonly session: Session) {}

  /**
   * Names the listeners that are left from an earlier start. A replay in a new page would not have
   * them.
   */
  get unrecorded(): string[] {
    return [...this.stale].flatMap(([{ sys }, list]) =>
      list.filter(isOn).map(({ event }) => `${sys.settings.key}'s listener for "${String(event)}"`),
    );
  }

  /** Call as a scene joins the run. */
  join(scene: Phaser.Scene): void {
    const old = [...(this.stale.get(scene) ?? []), ...(added.get(scene) ?? [])];
    this.stale.set(scene, old.filter(isOn));
    added.set(scene, []);
    this.settingUp.delete(scene);
  }

  /** Call before a scene's `init`, `preload` and `create`. */
  setUp(scene: Phaser.Scene): void {
    this.settingUp.add(scene);
  }

  listening(listener: Listener): void {
    const { scene, created } = this.session.run.acting;
    const { game } = scene.sys;
    // Phaser's own plugins listen as the scene starts, and see to their listeners themselves.
    if (created || !this.settingUp.has(scene)) return;
    const { emitter } = listener;
    const outlives =
      [game.events, game.registry.events].includes(emitter) ||
      game.scene.scenes.some(({ sys }) => sys.events === emitter);
    if (!outlives) return;

    const fresh = { ...listener, call: new Error() };
    const kept = [];
    for (const old of this.stale.get(scene)!) {
      if (isRepeat(old, fresh)) emitter.off(old.event, old.fn, old.context);
      else kept.push(old);
    }
    this.stale.set(scene, kept);
    added.get(scene)!.push(fresh);
  }

  /** Passes on to the next run the old listeners that this run has not replaced. */
  end(): void {
    for (const [scene, stale] of this.stale) added.get(scene)!.push(...stale.filter(isOn));
  }
}
