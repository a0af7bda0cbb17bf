import Phaser from 'phaser';
import { RunDriver } from '../loop';
import { answerIsPlaying, aroundEvents, onNewSound, type Listener } from '../patches';
import type { Channel } from './Channel';
import { sessionInside, type Session } from './Session';

type Emitter = Listener['emitter'];
type Details = [source: string, event: string, ...args: unknown[]];

const { Loader, GameObjects, Scenes } = Phaser;
/** Stands for the emitter among an event's arguments. */
const SELF = { self: true };

const sounds = new WeakSet<object>();
/** The run that last listened to each emitter, which is the one that its events go through. */
const relays = new WeakMap<Emitter, Relay>();

/**
 * Records each answer that a run gets from a sound's `isPlaying`, since that depends on the
 * browser's timing.
 */
export function watchSounds(manager: Phaser.Sound.BaseSoundManager): void {
  onNewSound(manager, (sound) => {
    sounds.add(sound);
    answerIsPlaying(sound, (live) => sessionInside()?.relay.isPlaying(sound, live) ?? live);
  });
}

/** What a file's `filecomplete` event gave, for a replay that has not had to load it. */
export function cachedFile({ sys }: Phaser.Scene, key: string, type: string): unknown {
  const cache = sys.cache[(type === 'tilemapJSON' ? 'tilemap' : type) as 'json'];
  const cached = cache?.get(key);
  if (type === 'tilemapJSON') return cached?.data;
  return cached ?? sys.textures.get(key).getSourceImage();
}

/**
 * Records the events of sounds, videos and loads during play as input, since the browser decides
 * when they come.
 */
export class Relay implements Channel {
  /**
   * Each emitter's name in the recording. It says what the emitter is, and how many like it the run
   * has used before.
   */
  private readonly names = new WeakMap<Emitter, string>();
  private readonly counts = new Map<string, number>();
  private readonly sources = new Map<string, { emitter: Emitter; events: Set<unknown> }>();
  private readonly waiting: [Details, unknown[]][] = [];
  private fetching?: Phaser.Loader.LoaderPlugin;
  private delivering?: string;

  constructor(private readonly session: Session) {}

  get isFetching(): boolean {
    return this.fetching?.isLoading() ?? false;
  }

  isPlaying(sound: Phaser.Sound.BaseSound, live: boolean): boolean {
    return this.session.observed.read(this.nameOf(sound), live ? 'playing' : '') !== '';
  }

  listening({ emitter, event, fn }: Listener): void {
    const { run } = this.session;
    const isLoadInPlay =
      emitter instanceof Loader.LoaderPlugin && emitter.scene.sys.getStatus() >= Scenes.CREATING;
    if (!isLoadInPlay && !sounds.has(emitter) && !(emitter instanceof GameObjects.Video)) return;
    // Phaser adds listeners of its own, to destroy a sound that has played and to follow an
    // object's scene. Those are not recorded.
    const isPhasers =
      fn === emitter.destroy || /^(destroy|addedtoscene|removedfromscene)$/.test(String(event));
    if (isPhasers || run.ended || !run.features.recordedEvents) return;
    const name = this.nameOf(emitter);
    if (!this.sources.has(name)) this.sources.set(name, { emitter, events: new Set() });
    this.sources.get(name)!.events.add(event);
    if (!relays.has(emitter)) {
      aroundEvents(emitter, (name, args, emit) => {
        if (!relays.get(emitter)!.take(emitter, name, args)) emit();
      });
    }
    relays.set(emitter, this);
  }

  /** Sends what has come while the run's own code was running. */
  flush(): void {
    for (const [details, args] of this.waiting.splice(0))
      this.session.send(['event', ...details], [], args);
  }

  deliver([name, event, ...recorded]: Details, _values: number[], live?: unknown[]): void {
    const emitter = this.sources.get(name)?.emitter;
    const args = live ?? recorded.map((arg) => (Object(arg).self ? emitter : arg));
    if (!live && emitter instanceof Loader.LoaderPlugin && event.startsWith('filecomplete')) {
      args[2] = cachedFile(emitter.scene, args[0] as string, args[1] as string);
    }
    this.delivering = event;
    emitter?.emit(event, ...args);
    this.delivering = undefined;
  }

  /** Returns whether the event is held back, to be sent as input or left to the replay. */
  private take(emitter: Emitter, event: string, args: unknown[]): boolean {
    const { session, delivering } = this;
    const { run, playback } = session;
    this.delivering = undefined;
    const isLoader = emitter instanceof Loader.LoaderPlugin;
    if (delivering === event || run.ended) return false;
    if (isLoader && emitter.scene.sys.getStatus() < Scenes.CREATING) return false;
    if (isLoader && playback) this.follow(emitter, event);
    const name = this.nameOf(emitter);
    if (!this.sources.get(name)!.events.has(event) || emitter.listenerCount(event) === 0)
      return false;
    if (playback) return true;

    // For any other object, such as a file, only the fields that identify it are recorded.
    const recorded = args.map((arg) => {
      const { key, type, url } = Object(arg);
      return arg === emitter ? SELF : Object(arg) === arg ? { key, type, url } : arg;
    });
    if (event.startsWith('filecomplete')) recorded.length = 2;
    this.waiting.push([[name, event, ...recorded], args]);
    if (RunDriver.inside !== run) this.flush();
    return true;
  }

  /**
   * Makes a replay wait for a load, so that its files are there by the tick at which the recorded
   * run had them.
   */
  private follow(loader: Phaser.Loader.LoaderPlugin, event: string): void {
    this.fetching = loader;
    if (event === Loader.Events.COMPLETE && !RunDriver.inside) this.session.run.recorder!.idle();
  }

  private nameOf(emitter: Emitter): string {
    if (!this.names.has(emitter)) {
      const kind = sounds.has(emitter) ? `sound ${Reflect.get(emitter, 'key')}` : 'source';
      this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
      this.names.set(emitter, `${kind} ${this.counts.get(kind)}`);
    }
    return this.names.get(emitter)!;
  }
}
