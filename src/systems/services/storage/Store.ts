import { isEcho, replayed, sessionInside, type Session } from '../../engine/replay';
import { gameOptions } from '../settings';
import { Format, type Data, type Fields, type Migration } from './Format';
import { isObject, isSame } from './json';
import { isSpare, type Saves } from './Saves';

/** Typed data under one key. Every field needs a default. The version is migrations + 1. */
export class Store<F extends Fields> {
  /** Called after each update, in this tab or in another. */
  onChange?: () => void;
  /** The same, for Tickstart's own use. */
  readonly listeners = new Set<() => void>();
  format: Format<F>;
  /** Where it is kept: under its name, unless what is there belongs to another build. */
  key: string;
  private current!: { text: string; data: Data<F> };
  /** What was under the key when it was last looked at. */
  private seen: string | null = null;
  /** As a replay has it. */
  private replayed?: { text: string; data: Data<F> };

  constructor(
    readonly saves: Saves,
    public name: string,
    fields: F,
    migrations: Migration[] = [],
  ) {
    this.format = new Format(fields, migrations);
    this.key = name;
    replayed.add(this);
    this.register();
    if (saves.gameId) this.open(); // one made at the top of a file has to wait for createGame
  }

  /** A copy: only `update` changes the store. Inside a replay, it is as the run was recorded with. */
  get data(): Readonly<Data<F>> {
    return lazyCopy(this.read());
  }

  /** Not a copy, so for Tickstart's own use. */
  read(): Readonly<Data<F>> {
    this.refresh();
    const text = this.session?.observed.read(this.name, this.current.text) ?? this.current.text;
    if (text === this.current.text) return this.current.data;
    if (text !== this.replayed?.text) this.replayed = { text, data: this.format.unpack(text).data };
    return this.replayed.data;
  }

  /** Edits the data and saves it. A value that breaks the schema throws, and nothing is saved. */
  update(edit: (data: Data<F>) => unknown): void {
    const { session, format } = this;
    const isReplayed = sessionInside()?.playback !== undefined;
    if (isReplayed && !session) return;
    if (!isReplayed && isEcho()) return;
    const before = this.read();
    const draft = structuredClone(before) as Data<F>;
    edit(draft);
    const data = format.check(draft);
    if (isSpare(this.name) && gameOptions.isBetter(before, data)) return;
    session?.observed.wrote(this.name, format.pack(data));
    if (isReplayed) return;
    this.save(data);
    this.announce();
  }

  announce(): void {
    for (const listener of this.listeners) listener();
    this.onChange?.();
  }

  private open(): void {
    if (!this.saves.gameId) {
      throw new Error(
        `"${this.name}" is read before createGame has run. Read it inside a function.`,
      );
    }
    this.register();
    this.keep(this.format.check(this.format.check({}))); // a default must survive storage too
    this.refresh(true);
    this.bringBackCopies();
  }

  private register(): void {
    this.saves.stores.set(this.name, this as unknown as Store<Fields>);
  }

  /** Of the run that is asking, unless this store is no part of play. */
  private get session(): Session | undefined {
    return isSpare(this.name) ? undefined : sessionInside();
  }

  /** For this build's data, while what is under the store's name belongs to another. */
  private get sideKey(): string {
    return `${this.name}:version-${this.format.version}`;
  }

  private keep(data: Data<F>): void {
    this.current = { text: this.format.pack(data), data };
  }

  private save(data: Data<F>): void {
    this.keep(data);
    this.saves.write(this.key, (this.seen = this.current.text));
  }

  /** Takes in what another tab has saved. What is in memory outlives storage that is gone or spoilt. */
  refresh(isFirst = false): void {
    if (!this.current) return this.open();
    const { saves, format } = this;
    const waiting = saves.takeBack(this.key);
    if (waiting) this.keep(format.unpack(waiting.text).data);
    const text = saves.read(this.key);
    if (text === null || (text === this.seen && !waiting)) return;
    this.seen = text;
    const { data, problem } = format.unpack(text);
    if (problem === 'foreign' && this.key === this.name) {
      saves.tell(
        'Your save is from a newer version, or this one cannot read it. It is kept as it is.',
      );
      this.key = this.sideKey;
      // Nothing of the side key's is known yet, so what waits is laid over that in its turn.
      if (waiting) saves.write(this.key, waiting.text);
      return this.refresh(isFirst);
    }
    if (!problem && waiting) return this.save(this.layOver(data, waiting.base));
    if (!problem || isFirst) this.keep(data);
    if (!problem) return;
    saves.setAside(this.key, text, (this.seen = this.current.text));
    saves.tell('Some saved data is damaged, and has been set aside.');
  }

  /** What this tab has changed since `base` and could not write, over what is stored now. */
  private layOver(stored: Data<F>, base = ''): Data<F> {
    const { data } = this.current;
    if (isSpare(this.name)) return gameOptions.isBetter(data, stored) ? data : stored;
    return this.format.merge(this.format.unpack(base).data, data, stored);
  }

  /**
   * Whole saves lie beside the real one: those that the first release could not read, and progress
   * made while a migration was broken. Each fills in what is still unset, once.
   */
  private bringBackCopies(): void {
    const { saves, format, sideKey } = this;
    const copies = saves.copiesOf(this.name);
    if (saves.read(sideKey) !== null) copies.push(sideKey);
    for (const copy of this.key === this.name ? copies.reverse() : []) {
      const { data, problem } = format.unpack(saves.read(copy)!);
      if (problem || saves.read(`${copy}:used`)) continue;
      const [now, unset] = [this.current.data, format.check({})];
      for (const field in now) {
        if (isSame(now[field], unset[field])) continue;
        // Of a table that starts empty, such as best times, the entries of both are kept.
        const isTable = isSame(unset[field], {});
        data[field] = isTable ? Object.assign({}, data[field], now[field]) : now[field];
      }
      this.save(data);
      saves.write(`${copy}:used`, 'yes');
    }
  }
}

/** Copies a field only when it is read, so that reading a number does not cost a whole inventory. */
function lazyCopy<Values extends object>(data: Values): Values {
  const copy = { ...data };
  for (const [field, value] of Object.entries(data)) {
    let own: unknown;
    if (isObject(value))
      Object.defineProperty(copy, field, {
        get: () => (own ??= structuredClone(value)),
        set: (other) => (own = other),
      });
  }
  return copy;
}
