// Phaser keeps a scene, its listeners and the cache from one life to the next. A replay begins in
// another page, or after other lives, and must find them as its run did.
import Phaser from 'phaser';
import { driverOf, listen, type FixedStepScene, type SceneDriver } from '../loop';
import { answerForCache, dataOf, type Listener } from '../patches';
import { sessionInside, type Session } from './Session';

/** A number, flag or text, in a form that keeps Infinity and undefined. */
type Fields = Record<string, string>;

const asBuilt = new WeakMap<Phaser.Scene, Fields>();
/** What each scene's last set-up added to the emitters that outlive it. */
const listeners = new WeakMap<Phaser.Scene, Listener[]>();
const asLoaded = new WeakMap<object, string>();

const VALUES = { null: null, undefined, true: true, false: false };
const write = (value: unknown): string => (typeof value === 'string' ? `"${value}` : `${value}`);
const read = (text: string): unknown =>
  text[0] === '"' ? text.slice(1) : Object.hasOwn(VALUES, text) ? VALUES[text as 'null'] : +text;

function fieldsOf(scene: Phaser.Scene): Fields {
  const stored = Object.entries(dataOf(scene)?.list ?? {}).map(([name, it]) => [`#${name}`, it]);
  const isSimple = (value: unknown): boolean =>
    value === null || /^(number|boolean|string|undefined)$/.test(typeof value);
  return Object.fromEntries(
    [...Object.entries(scene), ...stored].flatMap(([name, it]) =>
      isSimple(it) ? [[name, write(it)]] : [],
    ),
  );
}

function setFields(scene: Phaser.Scene, fields: Fields): void {
  const now = fieldsOf(scene);
  for (const name in { ...now, ...fields }) {
    if (now[name] === fields[name]) continue;
    const value = read(fields[name] ?? 'undefined');
    if (name[0] === '#') dataOf(scene).set(name.slice(1), value);
    else Reflect.set(scene, name, value);
  }
}

export const noteAsBuilt = (scene: Phaser.Scene): unknown => asBuilt.set(scene, fieldsOf(scene));

/** Gives a scene the numbers, flags and texts that it had before its first life. */
export function resetFields(scene: Phaser.Scene): void {
  if (asBuilt.has(scene)) setFields(scene, asBuilt.get(scene)!);
}

/** A game may change data from the cache in place, as `Shuffle` does. */
export function watchCachedData({ json }: Phaser.Cache.CacheManager): void {
  answerForCache(json, (key, value) => {
    if (!asLoaded.has(value)) asLoaded.set(value, JSON.stringify(value));
    return sessionInside()?.leftovers.cached(key, value) ?? value;
  });
}

export class Leftovers {
  private readonly before = new Map<Phaser.Scene, Fields>();
  private readonly data = new Map<object, object>();
  private readonly stale = new Map<Phaser.Scene, Listener[]>();

  private readonly lent = new Map<Phaser.Scene, (() => void)[]>();
  /** Scenes that have come as far as `init`. */
  private readonly settingUp = new Set<Phaser.Scene>();

  constructor(private readonly session: Session) {}

  /** Listeners of an earlier life that this one has not added again, and that a new page lacks. */
  get staleListeners(): string[] {
    return [...this.stale].flatMap(([scene, list]) =>
      list.filter(isOn).map(({ event }) => `${scene.scene.key}'s listener for "${String(event)}"`),
    );
  }

  /** Call as a scene joins the run. */
  join({ scene }: SceneDriver): void {
    const { playback } = this.session;
    const stale = [...(this.stale.get(scene) ?? []), ...(listeners.get(scene) ?? [])];
    listeners.set(scene, []);
    this.settingUp.delete(scene);
    this.stale.set(scene, stale);
    if (this.before.has(scene)) return;

    const [built, now] = [asBuilt.get(scene)!, fieldsOf(scene)];
    const changed = Object.entries(now).filter(([name, it]) => it !== (built[name] ?? 'undefined'));
    const live = changed.length > 0 ? JSON.stringify(Object.fromEntries(changed)) : '';
    const left = this.session.found(`${scene.scene.key} fields`, live) || '{}';
    this.before.set(scene, now);
    if (!playback) return;
    const objects = Object.entries(scene).filter(([name]) => !(name in now));
    setFields(scene, { ...built, ...JSON.parse(left) });
    listen(scene, scene.load, Phaser.Loader.Events.START, () => this.lend(scene, objects));
  }

  /** Call before a scene's `init`, `preload` and `create`. */
  setUp({ scene }: SceneDriver): void {
    this.settingUp.add(scene);
    for (const takeBack of this.lent.get(scene) ?? []) takeBack();
    this.lent.delete(scene);
  }

  /** On stock Phaser, each life adds its listeners once more. Here they take the place of the last's. */
  listening(listener: Listener): void {
    const { scene, created } = this.session.run.acting;
    const { emitter, event, fn } = listener;
    const { game } = scene.sys;
    // Phaser's own plugins listen as the scene starts, and see to their listeners themselves.
    if (created || !this.settingUp.has(scene)) return;
    const outlives =
      [game.events, game.registry.events].includes(emitter) ||
      game.scene.scenes.some(({ sys }) => sys.events === emitter);
    if (!outlives) return;
    const isTwin = (old: Listener): boolean =>
      old.emitter === emitter && old.event === event && `${old.fn}` === `${fn}`;
    const stale = this.stale.get(scene)!;
    for (const old of stale.filter(isTwin)) emitter.off(event, old.fn, old.context);
    this.stale.set(
      scene,
      stale.filter((old) => !isTwin(old)),
    );
    listeners.get(scene)!.push(listener);
  }

  /** A replay gets a copy of its own, as the run found it. */
  cached(key: string, value: object): object {
    const { playback, run } = this.session;
    if (this.data.has(value) || !run.features.recordedCache) return this.data.get(value) ?? value;
    const [loaded, now] = [asLoaded.get(value)!, JSON.stringify(value)];
    const found = this.session.found(`data ${key}`, now === loaded ? '' : now) || loaded;
    const own = playback ? JSON.parse(found) : value;
    this.data.set(value, own);
    return own;
  }

  giveBack(): void {
    for (const [scene, fields] of this.before) setFields(scene, fields);
  }

  /** What no life of this run has added again is the next run's to deal with. */
  end(): void {
    for (const [scene, stale] of this.stale) listeners.get(scene)!.push(...stale.filter(isOn));
  }

  /** While a scene loads, a HUD may still read its last life's objects, which a replay has cleared. */
  private lend(scene: FixedStepScene, objects: [string, object][]): void {
    if (driverOf(scene).created) return;
    const cleared = objects.filter(([name]) => !Reflect.get(scene, name));
    const takeBack = cleared.map(([name, old]) => {
      const own: unknown = Reflect.get(scene, name);
      return () => Reflect.get(scene, name) === old && Reflect.set(scene, name, own);
    });
    this.lent.set(scene, takeBack);
    Object.assign(scene, Object.fromEntries(cleared));
  }
}

const isOn = ({ emitter, event, fn }: Listener): boolean => emitter.listeners(event).includes(fn);
