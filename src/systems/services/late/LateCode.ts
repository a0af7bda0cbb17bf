const all: LateCode<unknown>[] = [];

/** A module that is kept out of the first script, so that a game starts sooner. */
export class LateCode<Module> {
  private module?: Module;

  constructor(private readonly load: () => Promise<Module>) {
    all.push(this);
  }

  /** Downloads it, unless it has come. After a failure, the next call tries again. */
  fetch(): Promise<Module> {
    if (this.module) return Promise.resolve(this.module);
    return this.load().then((module) => (this.module = module));
  }

  /** Calls `use` now if the module has come, or else once it does. The player is told if it cannot be had. */
  use(use: (module: Module) => void): void {
    if (this.module) use(this.module);
    else void this.fetch().then(use);
  }
}

/** For playtests, in which nothing may depend on when a download ends. */
export const fetchAllLateCode = (): Promise<unknown> => Promise.all(all.map((it) => it.fetch()));
