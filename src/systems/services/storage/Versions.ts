// The one rule for every store: a version is replaced only by one that was made from it, or with the
// player's agreement. Any other that arrives is joined to it, or else is kept beside it.
import type { Description } from './describe';
import { Format, type Data, type Fields, type Migration } from './Format';
import { joinVersions, type Join } from './join';
import { idOf, isSame } from './json';
import { besideWhich, copyOfWhich, sideName, usedName } from './names';
import type { Saves } from './Saves';

/** The options of a `Store`. All of them may be left out, and the player's data is still safe. */
export interface StoreOptions<Values> {
  /** To rename or reshape a field after a release, add a step here. Never remove one. */
  migrations?: Migration[];
  /** What the player is shown before any of it is replaced. The default lists every field. */
  describe?(data: Values): Description;
  /**
   * How to merge two versions of the data, as from two tabs or from a progress file. Without it,
   * two that disagree are both kept until the player picks one.
   */
  join?: Join<Values>;
  /**
   * Set it to true if the store only affects what is shown, as a ghost does. It then stays out of
   * replays. When the browser's storage is full, it is the first store to be kept only in memory.
   */
  isForShow?: boolean;
}

export interface Version<F extends Fields> {
  text: string;
  data: Data<F>;
}

/** The version of one store that the game goes by, and any others that are kept beside it. */
export class Versions<F extends Fields> {
  readonly format: Format<F>;
  /** Where it is kept: under its name, unless what is there belongs to another build. */
  key: string;
  /** Called after each change, in this tab or in another. */
  onChange?: () => void;

  private held?: Version<F>;
  /** What was under the key when it was last looked at. */
  private seen: string | null = null;

  constructor(
    readonly saves: Saves,
    readonly name: string,
    fields: F,
    readonly options: StoreOptions<Data<F>> = {},
  ) {
    this.format = new Format(fields, options.migrations ?? []);
    this.key = name;
    saves.stores.set(name, this as unknown as Versions<Fields>);
    if (saves.gameId) this.refresh(); // one made at the top of a file has to wait for createGame
  }

  /** The version that the game goes by, with whatever another tab has saved. */
  current(): Version<F> {
    this.refresh();
    return this.held!;
  }

  /** The versions that wait for the player to pick. */
  others(): Version<F>[] {
    const { text } = this.current();
    return this.beside().filter((other) => other.text !== text);
  }

  /** Stores a version in the place of the one that it was made from, whose id is `parent`. */
  put(data: Data<F>, parent?: string): void {
    if (idOf(this.current().text) === parent) {
      this.hold(data);
    } else {
      const keptBeside = this.takeIn(data);
      if (parent && parent !== keptBeside) this.dropBeside(parent);
    }
    this.onChange?.();
  }

  /** Goes by `data` from now on, and drops the versions that the player has agreed to lose for it. */
  replace(data: Data<F>, agreed: Version<F>[]): void {
    const ids = agreed.map(({ text }) => idOf(text));
    // Another tab may have saved while the question was up.
    this.put(
      data,
      ids.find((id) => id === idOf(this.current().text)),
    );
    for (const id of ids) this.dropBeside(id);
    this.saves.arrivals++;
  }

  join(held: Data<F>, arrived: Data<F>, base?: Data<F>): Data<F>[] {
    return joinVersions(this.format, this.options.join ?? {}, held, arrived, base);
  }

  isBlank(data: Data<F>): boolean {
    return isSame(data, this.format.blank());
  }

  /** Takes in what another tab has saved. What is in memory outlives storage that is gone or spoilt. */
  refresh(): void {
    if (this.held) return this.look(false);
    if (!this.saves.gameId)
      throw new Error(
        `"${this.name}" is read before createGame has run. Read it inside a function.`,
      );
    this.held = this.versionOf(this.format.blank());
    this.look(true);
    this.takeInCopies();
    // They may have come in a file before the game had declared this store.
    for (const { data, text } of this.beside())
      if (this.join(this.held.data, data).length === 1) this.put(data, idOf(text));
  }

  /** Another tab has changed its key. That may have been to make room, and then this tab must keep it too. */
  hear(): void {
    const { data } = this.current();
    if (this.saves.read(this.key) === null && !this.isBlank(data)) this.hold(data);
    this.onChange?.();
  }

  private look(isFirst: boolean): void {
    const { saves, format } = this;
    const waiting = saves.takeBack(this.key);
    const text = saves.read(this.key);
    if (text === null || (text === this.seen && !waiting)) return;
    this.seen = text;
    const { data, problem } = format.unpack(text);
    if (problem === 'foreign' && this.key === this.name) {
      saves.tell(
        'Your save is from a newer version, or this one cannot read it. It is kept as it is.',
      );
      this.key = sideName(this.name, format.version);
      // Nothing of the side key's is known yet, so what waits meets that in its turn.
      if (waiting) saves.write(this.key, waiting.text);
      return this.look(isFirst);
    }

    // Of damaged text, `data` is what could still be read. What this tab holds is better.
    const own = waiting ? format.unpack(waiting.text).data : this.held!.data;
    this.held = this.versionOf(problem && (waiting || !isFirst) ? own : data);
    if (problem) saves.setAside(this.key, text, (this.seen = this.held.text));
    else if (waiting) this.takeIn(own, format.unpack(waiting.base ?? '').data);
  }

  /** For a version that was not made from the one that is held. Returns the id of what it keeps beside that, if anything. */
  private takeIn(arrived: Data<F>, base?: Data<F>): string | undefined {
    const [joined, other] = this.join(this.held!.data, arrived, base);
    if (other) this.saves.keepBeside(this.name, this.format.pack(other));
    if (!isSame(joined, this.held!.data)) this.hold(joined);
    return other && idOf(this.format.pack(other));
  }

  private hold(data: Data<F>): void {
    this.held = this.versionOf(data);
    this.saves.write(this.key, (this.seen = this.held.text));
  }

  private versionOf(data: Data<F>): Version<F> {
    return { text: this.format.pack(data), data };
  }

  private beside(): (Version<F> & { key: string })[] {
    return this.saves
      .names()
      .filter((key) => besideWhich(key) === this.name)
      .flatMap((key) => {
        const { data, problem } = this.format.unpack(this.saves.read(key) ?? '');
        return problem === 'foreign' || this.isBlank(data) ? [] : { key, ...this.versionOf(data) };
      });
  }

  private dropBeside(id: string): void {
    for (const { key, text } of this.beside()) if (idOf(text) === id) this.saves.remove(key);
  }

  /** Whole versions may lie among the copies: those that 0.1.0 could not read, and progress made under another build. */
  private takeInCopies(): void {
    const { saves, format } = this;
    if (this.key !== this.name) return;
    for (const copy of saves.names().filter((name) => copyOfWhich(name) === this.name)) {
      const text = saves.read(copy)!;
      const { data, problem } = format.unpack(text);
      if (problem || ['yes', idOf(text)].includes(saves.read(usedName(copy))!)) continue;
      this.takeIn(data, format.blank());
      saves.write(usedName(copy), idOf(text));
    }
  }
}
