import Phaser from 'phaser';
import { FixedStepScene, runOf, type RunDriver } from '../loop';
import { dropOperations, dropTransition, inSilence, queueRemoval } from '../patches';
import type { Recording, Replay } from './format';
import { hostOf } from './host';
import { playNext, recordScene, sessionOfScene } from './recordScene';
import type { Session } from './Session';

const { Events } = Phaser.Scenes;

const replayers = new WeakMap<Phaser.Scene, Replayer>();

/**
 * Records every run, and plays runs back: `this.replay`, in any scene of the run. `createGame`
 * installs it. In a bare Phaser game, list it among the scene plugins.
 *
 * A replay repeats input, random numbers, clocks, the time zone, timers, `await`, the registry, the
 * save, `localStorage`, and the end of a sound or a load. It also repeats the plain data that a
 * scene's fields hold as it restarts. That means numbers, texts, objects, arrays, `Map`s and
 * `Set`s, with up to 100,000 values in a field. The dev server and `npm run replay` name any other
 * field that has outlived a restart.
 *
 * Browsers disagree in the last bits of `Math.sin`, `Math.pow`, `**` and the like, which Phaser
 * uses for eases and angles. Tickstart replaces them with versions that agree everywhere.
 *
 * Browsers also measure text differently. A text button's box is recorded, but nothing else in play
 * should depend on the size of a text. Nor should it depend on a loader's `progress` event, which
 * only tells how one download is going. `filecomplete` and `complete` are repeated.
 */
export class Replayer extends Phaser.Plugins.ScenePlugin {
  /** The scene that it belongs to. */
  declare protected scene: FixedStepScene;

  /** Gives `scene.replay`, even if the scene has taken that name for a thing of its own. */
  static of(scene: Phaser.Scene): Replayer {
    return replayers.get(scene)!;
  }

  /** Phaser calls this to set the plugin up. A game never needs to. */
  boot(): void {
    replayers.set(this.scene, this);
    recordScene(this.scene);
  }

  /**
   * True from the start of a playback until its last tick is over. Then the player has control.
   * During a playback, the run reads the save and `localStorage` as they were recorded. It writes
   * to neither, and nor do the scenes that it launches.
   */
  get playing(): boolean {
    return this.session?.playback !== undefined;
  }

  /** Says where the last playback left its recording and, except in a release, why. It is empty while the playback holds. */
  get divergence(): string {
    return this.session?.divergence ?? '';
  }

  /** The whole run so far, as plain data. A restart begins a new one. */
  recording(): Recording {
    if (this.session) return this.session.transcript.recording();
    throw new Error(
      `${this.scene.sys.settings.key} has not been part of a run. Only a FixedStepScene is recorded.`,
    );
  }

  /** Starts the replay's scene again, with its input from the replay. It resolves just before the first tick. */
  play(replay: Replay): Promise<void> {
    const manager = this.game.scene;
    const named = manager.getScene(replay.scene);
    const first = named instanceof FixedStepScene ? named : this.scene;
    for (const run of new Set([this.session?.run, runOf(first)])) if (run) stopScenes(run);
    for (const key of (replay.version !== 1 && replay.added) || []) queueRemoval(manager, key);
    // A restart that is already waiting would take the replay, and then be restarted.
    dropOperations(manager, ({ op, keyA }) => op === 'start' && manager.getScene(keyA) === first);
    playNext(first, replay);
    first.sys.scenePlugin.restart(structuredClone(hostOf(this.game).dataOf(replay)) as object);
    return new Promise((done) => first.sys.events.once(Events.CREATE, () => done()));
  }

  /** Ends a playback early, and gives the player control from the next tick. The recording goes on. */
  stop(): void {
    this.session?.stopPlaying();
  }

  /** Runs ticks at full speed and in silence. It stops early at a door that has files to load. */
  fastForward(ticks: number): void {
    inSilence(this.game, () => runOf(this.scene).advance(ticks));
  }

  private get session(): Session | undefined {
    return sessionOfScene(this.scene);
  }
}

/** A transition cannot begin again while the last is under way, or while its target is running. */
function stopScenes({ drivers, transitions }: RunDriver): void {
  for (const from of transitions.keys()) dropTransition(from);
  for (const { sys } of new Set([...drivers.map(({ scene }) => scene), ...transitions.values()]))
    sys.scenePlugin.stop();
}
