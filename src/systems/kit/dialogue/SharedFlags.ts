import { isFlag } from './format';
import type { InkStory } from './InkStory';
import { giveFirstValues, type Keeper } from './keeper';

/** Keeps a story's VARs and the game's values of the same names in step. */
export class SharedFlags {
  /** Each value as the story and the game last agreed on it. */
  private readonly agreed = new Map<string, unknown>();

  /** `given` is the `flags` option of `talk`. */
  constructor(
    private readonly ink: InkStory,
    private readonly keeper: Keeper,
    private readonly given: object = {},
  ) {}

  /** Call it once the story has its memory back. */
  begin(): void {
    const { ink, keeper, given } = this;
    giveFirstValues(keeper, ink.compiled, given);
    for (const name of ink.compiled.variables) {
      const own: unknown = ink.variable(name).valueObject;
      this.agreed.set(name, isFlag(own) ? own : ink.compiled.firstValues[name]);
    }
  }

  /** Tells the story what the game has changed. */
  take(): void {
    for (const [name, before] of this.agreed) {
      const now = this.homeOf(name)[name] ?? before;
      if (now === before) continue;
      if (!isFlag(now)) {
        throw this.ink.fault(`The game's ${name} is no number, text or boolean. Rename the VAR.`);
      }
      this.ink.setVariable(name, now);
      this.agreed.set(name, now);
    }
  }

  /** Tells the game what the story has changed. */
  give(): void {
    const { ink, keeper, given } = this;
    for (const [name, before] of this.agreed) {
      const now: unknown = ink.variable(name).valueObject;
      if (isFlag(now) && now !== before) this.homeOf(name)[name] = now;
      if (isFlag(now)) this.agreed.set(name, now);
      else if (this.homeOf(name) === keeper.flags) this.release(name);
    }
    giveFirstValues(keeper, ink.compiled, given);
  }

  /** A list or a divert is kept in the story's memory, where no older flag may overrule it. */
  private release(name: string): void {
    delete this.keeper.flags[name];
    this.agreed.set(name, this.ink.compiled.firstValues[name]);
  }

  private homeOf(name: string): Keeper['flags'] {
    const { data, flags } = this.keeper;
    return ([this.given, data].find((home) => home && name in home) as Keeper['flags']) ?? flags;
  }
}
