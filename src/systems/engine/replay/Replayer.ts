import Phaser from 'phaser';
import { dropOperations, FixedStepScene, JOIN, listen, type Run } from '../loop';
import { hooks, wrap } from '../patches';
import { isEcho, watchEchoes } from './echoes';
import type { Recording, Replay } from './format';
import { host } from './host';
import { lastKeyEvent } from './internals';
import { noteAsBuilt, watchCachedData } from './Leftovers';
import { allowRepeatedKeys } from './random';
import { watchSounds } from './Relay';
import { Session, sessionInside } from './Session';

const { Events } = Phaser.Scenes;

/** The replay that a scene is to play when it next begins a run. */
const queued = new WeakMap<Phaser.Scene, Replay>();
const replayers = new WeakMap<Phaser.Scene, Replayer>();
const games = new WeakSet<Phaser.Game>();

/** Records every run, and plays runs back: `this.replay`, in any scene of the run. */
export class Replayer extends Phaser.Plugins.ScenePlugin {
  declare protected scene: FixedStepScene;
  /** Of the run that this scene is part of, or was last. */
  session?: Session;

  /** `scene.replay`, even if the scene has taken that name for a thing of its own. */
  static of(scene: Phaser.Scene): Replayer {
    return replayers.get(scene)!;
  }

  boot(): void {
    const { scene } = this;
    replayers.set(scene, this);
    if (!games.has(this.game)) serve(this.game);
    if (!(scene instanceof FixedStepScene)) return;
    noteAsBuilt(scene);
    scene.sys.events.on(JOIN, this.join, this).on(Events.POST_UPDATE, () => {
      // Neither a step for the loader, nor one that has stopped or restarted the scene outright.
      if (scene.loop.created && scene.loop.tick > 0) this.session!.addToChecksum(scene.loop);
    });
  }

  /** True from the start of a playback until its last tick is over. Then the player has control. */
  get playing(): boolean {
    return this.session?.playback !== undefined;
  }

  /** Where the last playback left its recording, in words. Empty while it holds. */
  get divergence(): string {
    return this.session?.divergence ?? '';
  }

  set divergence(words: string) {
    if (this.session) this.session.divergence = words;
  }

  /** The run so far. */
  recording(): Recording {
    if (this.session) return this.session.recording();
    throw new Error(
      `${this.scene.scene.key} has not been part of a run. Only a FixedStepScene is recorded.`,
    );
  }

  /** Starts the replay's scene again, with its input from the replay. Resolves when it is about to tick. */
  play(replay: Replay): Promise<void> {
    const named = this.scene.scene.get(replay.scene);
    const first = named instanceof FixedStepScene ? named : this.scene;
    for (const run of new Set<Run | undefined>([this.session?.run, first.loop.run])) {
      for (const { scene } of run?.loops ?? []) scene.scene.stop();
    }
    // A restart that is already waiting would take the replay, and then be restarted.
    dropOperations(
      first.game.scene,
      ({ op, keyA }) => op === 'start' && first.scene.get(keyA) === first,
    );
    queued.set(first, replay);
    const time = (replay.version !== 1 ? replay.time : null) ?? null;
    first.loop.nextRun = { seed: replay.seed, rate: replay.rate, time };
    first.scene.restart(structuredClone(host.dataOf(replay)) as object);
    return new Promise((done) => first.events.once(Events.CREATE, () => done()));
  }

  /** Gives the player control from the next tick. The recording goes on. */
  stop(): void {
    this.session?.stopPlaying();
  }

  /** Call when the run is over. A replay with ticks still to play has diverged. */
  expectEnd(): void {
    const played = this.session?.played;
    if (played && (this.playing || this.session!.run.ended) && played.tick < played.replay.ticks) {
      this.session!.diverge();
    }
  }

  /** Runs ticks at full speed and in silence. It stops early at a door that has files to load. */
  fastForward(ticks: number): void {
    const { sound, loop } = this.scene;
    const { play, mute } = sound;
    const playing = (): Phaser.Sound.WebAudioSound[] =>
      sound instanceof Phaser.Sound.WebAudioSoundManager ? sound.getAllPlaying() : [];
    const before = playing();
    // One that is missing still throws, so that a crash repeats.
    const skip = (key: string): boolean => !this.game.cache.audio.has(key) && play.call(sound, key);
    Object.assign(sound, { play: skip, mute: true });
    try {
      loop.run.advance(ticks);
    } finally {
      // Sounds that the scene keeps for itself do not go through play().
      for (const started of playing()) {
        if (!started.loop && !before.includes(started)) started.stop();
      }
      Object.assign(sound, { play, mute });
    }
  }

  private join(data: unknown): void {
    const { scene, game } = this;
    const { run } = scene.loop;
    if (!run.recorder) {
      const opened = new Session(run, data, queued.get(scene));
      queued.delete(scene);
      run.recorder = opened;
      opened.open();
    }
    const session = (this.session = run.recorder as Session);
    const { keys, pointers, manager } = session.devices;
    session.devices.connect(scene.loop);
    session.leftovers.join(scene.loop);

    const { MANAGER_PROCESS, GAME_OUT, GAME_OVER, POINTERLOCK_CHANGE } = Phaser.Input.Events;
    listen(scene, game.input.events, MANAGER_PROCESS, () => keys.offer(lastKeyEvent(game.input)));
    listen(scene, game.events, Phaser.Core.Events.BLUR, () => keys.releaseAll());
    listen(scene, game.input.events, POINTERLOCK_CHANGE, (...change: unknown[]) => {
      if (scene === run.scene) manager.events.emit(POINTERLOCK_CHANGE, ...change);
    });
    for (const type of [GAME_OUT, GAME_OVER]) {
      listen(scene, game.input.events, type, (event: Event) =>
        pointers.offer(type, [game.input.activePointer], event),
      );
    }
  }
}

function serve(game: Phaser.Game): void {
  games.add(game);
  answerFromInside(game.input);
  watchTextures(game.textures);
  watchCachedData(game.cache);
  watchSounds(game.sound);
  watchEchoes(game);
  hooks.listening = (listener) => {
    const session = sessionInside();
    session?.leftovers.listening(listener);
    session?.relay.listening(listener);
  };
  hooks.storage = {
    read: (name, text) => sessionInside()?.observed.read(name, text) ?? text,
    write(name, text) {
      const session = sessionInside();
      session?.observed.wrote(name, text);
      return !session?.playback && !isEcho();
    },
  };
}

function watchTextures(textures: Phaser.Textures.TextureManager): void {
  allowRepeatedKeys(textures);
  wrap(textures, 'exists', (_, exists, key: string) => {
    const isThere = exists();
    if (!isThere) sessionInside()?.randomness.foundMissing(key);
    return isThere;
  });
  textures.on(Phaser.Textures.Events.ADD, (key: string, texture: Phaser.Textures.Texture) => {
    const painted = (): unknown => sessionInside()?.randomness.painted(key);
    painted();
    if ('refresh' in texture) wrap(texture, 'refresh', (_, refresh) => (painted(), refresh()));
  });
}

/** Tutorials also ask `game.input` for the pointer. Inside a run, it gives the run's. */
function answerFromInside(manager: Phaser.Input.InputManager): void {
  for (const name of ['activePointer', 'mousePointer'] as const) {
    let real = manager[name];
    Object.defineProperty(manager, name, {
      get: () => sessionInside()?.devices.manager[name] ?? real,
      set: (pointer) => (real = pointer),
    });
  }
}
