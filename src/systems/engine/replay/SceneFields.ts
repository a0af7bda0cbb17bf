// Phaser keeps a scene's fields when it starts the scene again. A replay begins in another page, or
// after other starts, and must find them as its run did.
import Phaser from 'phaser';
import { driverOf, listen, type FixedStepScene } from '../loop';
import { stockOf } from '../patches';
import { isSimple, kindOf, Snapshot, storedEntries } from './containers';
import { newContainersIn, readChanges, writeChanges, type Unrecorded } from './fieldChanges';
import { sketch } from './rules';
import type { Session } from './Session';

type Fields = Record<string, unknown>;

/** Marks a value of `scene.data` among the fields. */
const DATA = '#';

interface Built {
  snapshot: Snapshot;
  /**
   * A `sketch` of each field that holds a class's instance. Its inside is not recorded, but a
   * change to it can be reported.
   */
  sketches: Map<string, string>;
}

const asBuilt = new WeakMap<Phaser.Scene, Built>();

/** A scene's own fields and the values of its `data`, without Phaser's systems and plugins. */
function fieldsOf(scene: Phaser.Scene): Fields {
  const data = storedEntries(stockOf(scene).data?.list ?? {});
  const systems = new Set<unknown>([
    scene.sys,
    Reflect.get(scene, 'loop'),
    ...Object.values(scene.sys),
  ]);
  const isGames = (value: unknown): boolean =>
    isData(value) || !(systems.has(value) || value instanceof Phaser.Plugins.BasePlugin);
  const own = storedEntries(scene).filter(([, value]) => isGames(value));
  return Object.fromEntries([...own, ...data.map(([name, value]) => [DATA + name, value])]);
}

const isData = (value: unknown): boolean => isSimple(value) || kindOf(value) !== undefined;

/**
 * Sets the fields that hold plain data, and clears any other plain data. A field that holds an
 * object such as a sprite is left alone.
 */
function setFields(scene: Phaser.Scene, fields: Fields, changed: Fields = {}): void {
  const now = fieldsOf(scene);
  const { snapshot } = asBuilt.get(scene)!;
  const isPlain = (value: unknown): boolean => isData(value) && !!newContainersIn(value, snapshot);
  const wanted = { ...fields, ...changed };
  for (const name of Object.keys({ ...now, ...wanted })) {
    const value = wanted[name];
    const isOurs = name in changed || (name in fields ? isData(value) : isPlain(now[name]));
    if (!isOurs || Object.is(now[name], value)) continue;
    if (name.startsWith(DATA)) stockOf(scene).data!.set(name.slice(1), value);
    else Reflect.set(scene, name, value);
  }
}

function putBack(scene: Phaser.Scene, snapshot: Snapshot): void {
  snapshot.putBack();
  setFields(scene, snapshot.values);
}

/** Call once, as the scene boots. */
export function noteAsBuilt(scene: Phaser.Scene): void {
  const fields = fieldsOf(scene);
  const instances = Object.entries(fields).filter(([, value]) => !isData(value));
  const sketches = new Map(instances.map(([name, value]) => [name, sketch(value)]));
  asBuilt.set(scene, { snapshot: new Snapshot(fields), sketches });
}

/** Gives a scene the plain data that it had before it was first started. */
export function resetFields(scene: Phaser.Scene): void {
  if (asBuilt.has(scene)) putBack(scene, asBuilt.get(scene)!.snapshot);
}

/** The names of the properties in the plain objects that a scene was built with. */
export function builtNames(scene: Phaser.Scene): string[] {
  const contents = [...(asBuilt.get(scene)?.snapshot.contents ?? [])];
  const objects = contents.filter(([container]) => kindOf(container) === 'Object');
  return objects.flatMap(([, parts]) => parts.filter((_, i) => i % 2 === 0) as string[]);
}

/** The fields that one run has found in its scenes. */
export class SceneFields {
  private readonly found = new Map<Phaser.Scene, Unrecorded[]>();
  /** What the player's scenes held before a replay set their fields. */
  private readonly before = new Map<Phaser.Scene, Snapshot>();
  private readonly lent = new Map<Phaser.Scene, (() => void)[]>();

  constructor(private readonly session: Session) {}

  /** Fields that earlier play has left, that are not plain data, and that this run has not set again. */
  get unrecorded(): string[] {
    return [...this.found].flatMap(([{ sys }, list]) =>
      list.filter((it) => it.isStillThere()).map(({ path }) => `${sys.settings.key}.${path}`),
    );
  }

  /** Call as a scene joins the run. */
  join(scene: FixedStepScene): void {
    if (this.found.has(scene)) return;
    const { session } = this;
    const { snapshot: built, sketches } = asBuilt.get(scene)!;
    const { changes, unrecorded } = writeChanges(() => fieldsOf(scene), built);
    for (const [path, first] of sketches) {
      const isStillThere = (): boolean => fieldsOf(scene)[path] === built.values[path];
      if (sketch(built.values[path]) !== first) unrecorded.push({ path, isStillThere });
    }
    this.found.set(scene, unrecorded);

    const record = <Part extends object>(name: string, live: Part, empty: Part): Part => {
      const text = Object.keys(live).length > 0 ? JSON.stringify(live) : '';
      const found = session.found(`${scene.sys.settings.key} ${name}`, text);
      return found && session.playback ? JSON.parse(found) : empty;
    };
    const fields = record('fields', changes.fields, {});
    const containers = record('containers', changes.containers, []);
    if (!session.playback) return;

    const before = new Snapshot(fieldsOf(scene));
    // A method, or one of Phaser's systems, could not be put back.
    const isTaken = (name: string): boolean =>
      name.startsWith(DATA)
        ? name.slice(1) in Object.prototype
        : name in scene && !Object.hasOwn(before.values, name);
    const taken = Object.keys(fields).find(isTaken);
    if (taken) throw new Error(`The replay sets "${taken}", which is no field of the scene.`);
    this.before.set(scene, before);
    built.putBack();
    setFields(scene, built.values, readChanges({ fields, containers }, built));
    const { load } = stockOf(scene);
    if (load)
      listen(scene, load, Phaser.Loader.Events.START, () => this.lend(scene, before.values));
  }

  /** Call before a scene's `init`, `preload` and `create`. */
  setUp(scene: Phaser.Scene): void {
    for (const takeBack of this.lent.get(scene) ?? []) takeBack();
    this.lent.delete(scene);
  }

  giveBack(): void {
    for (const [scene, snapshot] of this.before) putBack(scene, snapshot);
  }

  /**
   * A replay clears a scene's old objects, but a HUD may still read them while the scene loads. So
   * they are put back until `setUp`.
   */
  private lend(scene: FixedStepScene, before: Fields): void {
    if (driverOf(scene).created) return;
    const cleared = Object.entries(before).filter(
      ([name, old]) => !isSimple(old) && !name.startsWith(DATA) && !Reflect.get(scene, name),
    );
    const takeBack = cleared.map(([name, old]) => {
      const own: unknown = Reflect.get(scene, name);
      return () => Reflect.get(scene, name) === old && Reflect.set(scene, name, own);
    });
    this.lent.set(scene, takeBack);
    Object.assign(scene, Object.fromEntries(cleared));
  }
}
