// Cached data, textures, animations and added scenes belong to the whole game, and outlive a run.
// A replay in the same page must not stumble over what its own run, or a later one, has left.
import Phaser from 'phaser';
import { answerForCache, watchNewKeys, watchNewScenes } from '../patches';
import { sessionInside, type Session } from './Session';

const asLoaded = new WeakMap<object, string>();

const USUAL_PACE = JSON.stringify([1, false]);

/** Call once for each game. */
export function watchSharedThings(game: Phaser.Game): void {
  // A game may change data from the cache in place, as `Shuffle` does.
  answerForCache(game.cache.json, (key, value) => {
    if (!asLoaded.has(value)) asLoaded.set(value, JSON.stringify(value));
    return sessionInside()?.shared.cached(key, value) ?? value;
  });
  watchNewKeys(
    game,
    (name, isTaken) => sessionInside()?.shared.makesRoomFor(name, isTaken) ?? false,
  );
  watchNewScenes(game.scene, () => sessionInside()?.shared.addedScenes);
}

/**
 * Records how one run found the cache, textures, animations and scenes, and what it added to them.
 */
export class SharedThings {
  /** The keys of the scenes that it has added. A replay removes those scenes before it begins. */
  readonly addedScenes = new Set<string>();

  private readonly data = new Map<object, object>();
  private readonly made = new Set<string>();
  private readonly anims: Phaser.Animations.AnimationManager;
  private paceBefore = USUAL_PACE;

  constructor(private readonly session: Session) {
    this.anims = session.run.scene.sys.game.anims;
  }

  /** Call as the run begins. */
  open(): void {
    const { session, anims } = this;
    if (!session.run.features.remadeKeys) return;
    const live = (this.paceBefore = JSON.stringify([anims.globalTimeScale, anims.paused]));
    const found = session.found('animations', live === USUAL_PACE ? '' : live);
    if (session.playback) this.setPace(found || USUAL_PACE);
  }

  /**
   * Records a JSON file from the cache if the game has changed it. A replay gets its own copy, as
   * the recorded run found it.
   */
  cached(key: string, value: object): object {
    const { playback, run } = this.session;
    if (this.data.has(value) || !run.features.recordedCache) return this.data.get(value) ?? value;
    const [loaded, now] = [asLoaded.get(value)!, JSON.stringify(value)];
    const found = this.session.found(`data ${key}`, now === loaded ? '' : now) || loaded;
    const own = playback ? JSON.parse(found) : value;
    this.data.set(value, own);
    return own;
  }

  /**
   * Whether the texture or animation with this key must be removed, because the key was free in the
   * recorded run.
   */
  makesRoomFor(name: string, isTaken: boolean): boolean {
    const { session, made } = this;
    if (made.has(name) || !session.run.features.remadeKeys) return false;
    made.add(name);
    return isTaken && session.found(name, 'taken') === '';
  }

  giveBack(): void {
    if (this.session.run.features.remadeKeys) this.setPace(this.paceBefore);
  }

  private setPace(text: string): void {
    const [timeScale, isPaused] = JSON.parse(text);
    this.anims.globalTimeScale = timeScale;
    if (isPaused) this.anims.pauseAll();
    else this.anims.resumeAll();
  }
}
