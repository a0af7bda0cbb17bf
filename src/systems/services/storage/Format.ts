import * as v from 'valibot';
import { fromJson, isObject, toJson } from './json';

/** Turns the data that one release stored into what the next expects, as when a field is renamed. */
export type Migration = (old: Record<string, unknown>) => Record<string, unknown>;

/** The fields of a store. Give each by its name, as Valibot's `v.optional(type, default)`. */
export type Fields = Record<string, v.GenericSchema & { default: unknown }>;
/** The type of a store's data, given its fields. */
export type Data<F extends Fields> = { [Name in keyof F]: v.InferOutput<F[Name]> };

const Envelope = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.looseObject({}),
});

/** A store's data as text, and back. */
export class Format<F extends Fields> {
  constructor(
    readonly fields: F,
    private readonly migrations: Migration[],
  ) {}

  get version(): number {
    return this.migrations.length + 1;
  }

  /** Every field at its default, as a player who has done nothing has it. */
  blank(): Data<F> {
    return this.check(this.check({})); // twice, since a default must survive storage too
  }

  /** Fields that this build does not know are kept for the build that does. */
  check(data: unknown): Data<F> {
    const asStored = fromJson(toJson(data)); // a Date, say, would come back as text
    const { output, issues: [issue] = [] } = v.safeParse(v.looseObject(this.fields), asStored);
    if (issue)
      throw new Error(`The field "${v.getDotPath(issue)}" cannot be saved. ${issue.message}`);
    restoreKeys(asStored, output);
    return output as Data<F>;
  }

  pack(data: Data<F>): string {
    return toJson({ version: this.version, data });
  }

  /** 'foreign' text is whole, but for another build: a newer one, or one whose migrations work. */
  unpack(text: string): { data: Data<F>; problem?: 'damaged' | 'foreign' } {
    let data: Record<string, unknown> = {};
    let problem: 'damaged' | 'foreign' = 'damaged';
    try {
      const stored = v.parse(Envelope, fromJson(text));
      if (stored.version !== this.version) problem = 'foreign';
      if (stored.version <= this.version) {
        data = this.migrations
          .slice(stored.version - 1)
          .reduce((old, step) => step(old), stored.data);
        problem = 'damaged'; // the migrations have worked, so a fault from here is in the data
        return { data: this.check(data) };
      }
    } catch {
      // One bad entry does not cost the rest of its record, nor one bad field the others.
      for (const { path } of v.safeParse(v.object(this.fields), data).issues ?? []) {
        if (path?.[1]?.type === 'object') delete path[1].input[path[1].key];
      }
      for (const name in this.fields) if (!v.is(this.fields[name], data[name])) delete data[name];
    }
    return { data: this.check(data), problem };
  }
}

/** Valibot leaves three keys out of a record, but a level or an item may have any name. */
function restoreKeys(input: unknown, output: unknown): void {
  if (!isObject(input) || !isObject(output)) return;
  for (const [key, value] of Object.entries(input)) {
    if (Object.hasOwn(output, key)) restoreKeys(value, output[key]);
    else if (/^(constructor|prototype|__proto__)$/.test(key))
      Object.defineProperty(output, key, Object.getOwnPropertyDescriptor(input, key)!);
  }
}
