import { isReactingToReplay, replayed, sessionInside, type Session } from '../../engine/replay';
import type { Data, Fields } from './Format';
import { idOf } from './json';
import { changeBeforeLoads } from './loads';
import { readOnlyCopy } from './readOnly';
import type { Saves } from './Saves';
import { Versions, type StoreOptions, type Version } from './Versions';

/** A version, and the copy of it that a game is given. */
type Read<F extends Fields> = Version<F> & { copy?: Data<F> };

/**
 * Data of your own that is kept under one name, apart from the save:
 * `new Store(saves, 'scores', { best: v.optional(v.number(), 0) })`. It goes into the player's progress file too.
 */
export class Store<F extends Fields> {
  /** Set this to hear of each change, in this tab or in another. */
  onChange?: () => void;
  /** @internal The same, for Tickstart's own use. */
  readonly listeners = new Set<() => void>();
  /** @internal */
  versions!: Versions<F>;

  /**
   * What each run has read last, and under this store itself, what other code has. They are kept apart,
   * so that a HUD's read of the player's data does not give a replay a new object for the same data.
   */
  private readonly lastReads = new WeakMap<object, Read<F>>();

  private readonly noteUse = (field: string): void => {
    this.session?.uses.fieldsOf(this.versions.name).add(field);
  };

  /** Each field needs a default. Make a store at the top of a file, so that a progress file finds it. */
  constructor(saves: Saves, name: string, fields: F, options: StoreOptions<Data<F>> = {}) {
    replayed.add(this);
    this.use(new Versions(saves, name, fields, options));
  }

  /** What is stored. Changing it throws: use `update`. Inside a replay, it is as the run was recorded with. */
  get data(): Readonly<Data<F>> {
    const read = this.read();
    return (read.copy ??= readOnlyCopy(read.data, this.versions.name, this.noteUse));
  }

  /** Edits the data and saves it. A value that does not fit its field throws, and nothing is saved. */
  update(edit: (data: Data<F>) => unknown): void {
    const watch: ProxyHandler<Data<F>> = {
      get: (draft, field) => {
        this.noteUse(String(field));
        return Reflect.get(draft, field);
      },
    };
    this.change((draft) => edit(this.session ? new Proxy(draft, watch) : draft));
  }

  /**
   * Merges a result, such as a time, into what is stored, by the store's `join` option. Use it to
   * keep the better of the two.
   */
  offer(result: Partial<Data<F>>): void {
    const { versions } = this;
    const withResult = (held: Data<F>): Data<F> => {
      const [joined, unjoined] = versions.join(held, versions.format.check({ ...held, ...result }));
      if (unjoined) throw new Error(`"${versions.name}" has no \`join\` for what it was offered.`);
      return joined;
    };
    // One rule for the whole store may pick by any field.
    if (typeof versions.options.join === 'function')
      Object.keys(versions.format.fields).forEach(this.noteUse);
    this.change((data) => {
      Object.assign(data, withResult(data));
      // A result that loses to a loaded file's must still be there if that load is undone.
      if (!sessionInside()?.playback) changeBeforeLoads(versions, withResult);
    });
  }

  /** @internal */
  use(versions: Versions<F>): void {
    this.versions = versions;
    versions.onChange = () => {
      for (const listener of this.listeners) listener();
      this.onChange?.();
    };
  }

  private change(edit: (data: Data<F>) => unknown): void {
    const { session, versions } = this;
    const isReplayed = sessionInside()?.playback !== undefined;
    if (isReplayed ? !session : isReactingToReplay()) return;
    const before = this.read();
    const draft = structuredClone(before.data);
    edit(draft);
    const data = versions.format.check(draft);
    session?.observed.wrote(versions.name, versions.format.pack(data));
    if (!isReplayed) versions.put(data, idOf(before.text));
  }

  private read(): Read<F> {
    const { session, lastReads } = this;
    const { name, format } = this.versions;
    const current = this.versions.current();
    session?.uses.fieldsOf(name);
    const text = session?.observed.read(name, current.text) ?? current.text;
    const reader = session ?? this;
    if (lastReads.get(reader)?.text !== text)
      lastReads.set(reader, {
        text,
        data: text === current.text ? current.data : format.unpack(text).data,
      });
    return lastReads.get(reader)!;
  }

  /** Of the run that is asking, unless this store is no part of play. */
  private get session(): Session | undefined {
    return this.versions.options.isForShow ? undefined : sessionInside();
  }
}
