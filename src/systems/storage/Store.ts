import * as v from 'valibot';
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

/** Typed data under one key. Every field needs a default. The version is migrations + 1. */
export class Store<F extends Fields> {
  /** Called after each update. */
  onChange?: () => void;
  private current: Data<F>;

  constructor(
    private readonly saves: Saves,
    private readonly name: string,
    private readonly fields: F,
    private readonly migrations: Migration[] = [],
  ) {
    this.current = this.load();
  }

  get data(): Readonly<Data<F>> {
    return this.current;
  }

  /** Edits the data and saves it. A value that breaks the schema throws, and nothing is saved. */
  update(edit: (data: Data<F>) => unknown): void {
    if (this.saves.isReadOnly()) return;
    const data = this.load(); // another tab may have saved since
    edit(data);
    this.current = this.parse(data);
    this.saves.write(this.name, this.pack(this.current));
    this.onChange?.();
  }

  private load(): Data<F> {
    const text = this.saves.read(this.name);
    if (text === null) return this.parse({});

    let data: Record<string, unknown> = {};
    let problem = 'damaged';
    try {
      const stored = v.parse(Envelope, JSON.parse(text));
      if (stored.version <= this.migrations.length + 1) {
        data = this.migrations
          .slice(stored.version - 1)
          .reduce((old, step) => step(old), stored.data);
        return this.parse(data);
      }
      problem = 'from a newer version';
    } catch {
      // One bad entry does not cost the rest of its record, nor one bad field the others.
      for (const { path } of v.safeParse(v.object(this.fields), data).issues ?? []) {
        if (path?.[1]?.type === 'object') delete path[1].input[path[1].key];
      }
      for (const name in this.fields) if (!v.is(this.fields[name], data[name])) delete data[name];
    }
    const salvaged = this.parse(data);
    this.saves.setAside(this.name, text, this.pack(salvaged));
    this.saves.tell(`Some saved data is ${problem}, and has been set aside.`);
    return salvaged;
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
