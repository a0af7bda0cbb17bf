import * as v from 'valibot';
import { handed } from '../handover';
import { isReplayRunning, sessionInside, type Session } from '../replay';
import type { Saves } from './Saves';

/** Turns the data of one version into that of the next. */
export type Migration = (old: Record<string, unknown>) => Record<string, unknown>;

/** Each is `v.optional(type, default)`. */
type Fields = Record<string, v.GenericSchema & { default: unknown }>;
type Data<F extends Fields> = { [Name in keyof F]: v.InferOutput<F[Name]> };

const Envelope = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.looseObject({}),
});

const stores = new Map<string, unknown>();

/** The store with the player's progress, once the game has made it. */
export const mainStore = (): Store<Fields> | undefined =>
  stores.get(handed.stores.main) as Store<Fields> | undefined;

/** Typed data under one key. Every field needs a default. The version is migrations + 1. */
export class Store<F extends Fields> {
  /** Called after each update. */
  onChange?: () => void;
  private current!: { text: string; data: Data<F> };
  /** As a replay has it. */
  private replayed?: { text: string; data: Data<F> };

  constructor(
    readonly saves: Saves,
    private readonly name: string,
    private readonly fields: F,
    private readonly migrations: Migration[] = [],
  ) {
    this.keep(this.load());
    stores.set(name, this);
  }

  /** Inside a replay, this is the data that its run was recorded with. */
  get data(): Readonly<Data<F>> {
    const text = this.session?.observed.read(this.name, this.current.text) ?? this.current.text;
    if (text === this.current.text) return this.current.data;
    if (text !== this.replayed?.text) this.replayed = { text, data: this.unpack(text).data };
    return this.replayed.data;
  }

  /** Edits the data and saves it. A value that breaks the schema throws, and nothing is saved. */
  update(edit: (data: Data<F>) => unknown): void {
    const { session } = this;
    const isReplayed = sessionInside()?.playback !== undefined;
    if (isReplayed ? !session : this.saves.isReadOnly() || isReplayRunning()) return;
    if (!isReplayed) this.keep(this.load()); // another tab may have saved since
    const draft = structuredClone(this.data) as Data<F>;
    edit(draft);
    const data = this.parse(draft);
    session?.observed.wrote(this.name, this.pack(data));
    if (isReplayed) return;
    this.keep(data);
    this.saves.write(this.name, this.current.text);
    this.onChange?.();
  }

  /** Of the run that is asking, unless this store is no part of play. */
  private get session(): Session | undefined {
    const isSpare = handed.stores.spare.some((start) => this.name.startsWith(start));
    return isSpare ? undefined : sessionInside();
  }

  private keep(data: Data<F>): void {
    this.current = { text: this.pack(data), data };
  }

  private load(): Data<F> {
    const text = this.saves.read(this.name);
    if (text === null) return this.parse({});
    const { data, problem } = this.unpack(text);
    if (problem) {
      this.saves.setAside(this.name, text, this.pack(data));
      this.saves.tell(
        problem === 'damaged'
          ? 'Some saved data is damaged, and has been set aside.'
          : 'Some saved data is from a newer version, and has been set aside.',
      );
    }
    return data;
  }

  private unpack(text: string): { data: Data<F>; problem?: string } {
    let data: Record<string, unknown> = {};
    let problem = 'damaged';
    try {
      const stored = v.parse(Envelope, JSON.parse(text));
      if (stored.version <= this.migrations.length + 1) {
        data = this.migrations
          .slice(stored.version - 1)
          .reduce((old, step) => step(old), stored.data);
        return { data: this.parse(data) };
      }
      problem = 'from a newer version';
    } catch {
      // One bad entry does not cost the rest of its record, nor one bad field the others.
      for (const { path } of v.safeParse(v.object(this.fields), data).issues ?? []) {
        if (path?.[1]?.type === 'object') delete path[1].input[path[1].key];
      }
      for (const name in this.fields) if (!v.is(this.fields[name], data[name])) delete data[name];
    }
    return { data: this.parse(data), problem };
  }

  /** Fields that this build does not know are kept for the build that does. */
  private parse(data: unknown): Data<F> {
    const asStored: unknown = JSON.parse(JSON.stringify(data)); // Infinity, say, would not survive
    return v.parse(v.looseObject(this.fields), asStored) as Data<F>;
  }

  private pack(data: Data<F>): string {
    return JSON.stringify({ version: this.migrations.length + 1, data });
  }
}
