/** One game's corner of localStorage. What the browser will not keep is kept in memory. */
export class Saves {
  /** While this returns true, stores ignore updates. */
  isReadOnly = (): boolean => false;
  /** What the player has yet to be told. Each message comes once. */
  readonly notices: string[] = [];

  private readonly told = new Set<string>();
  private readonly memory = new Map<string, string>();

  /** All itch.io games share one localStorage, so every key starts with the game's id. */
  constructor(private readonly gameId: string) {}

  read(name: string): string | null {
    return (
      this.memory.get(name) ?? this.access((storage, key) => storage.getItem(key), name) ?? null
    );
  }

  /** Returns whether the text will outlast the page. */
  write(name: string, text: string): boolean {
    const store = (storage: Storage, key: string): boolean => (storage.setItem(key, text), true);
    if (!this.memory.has(name) && this.access(store, name)) return true;
    this.memory.set(name, text);
    return false;
  }

  /** Moves what could not be read to a key of its own, and puts `replacement` in its place. */
  setAside(name: string, text: string, replacement: string): void {
    let copy = 1;
    while ((this.read(`${name}:set-aside-${copy}`) ?? text) !== text) copy++;
    if (this.write(`${name}:set-aside-${copy}`, text)) this.write(name, replacement);
    else this.memory.set(name, replacement); // with no room for a copy, the original stays
  }

  tell(message: string): void {
    if (!this.told.has(message)) this.notices.push(message);
    this.told.add(message);
  }

  private access<T>(use: (storage: Storage, key: string) => T, name: string): T | undefined {
    try {
      return use(window.localStorage, `${this.gameId}:${name}`); // even naming it can throw
    } catch {
      this.tell('Storage is blocked or full. Progress will last until you close the game.');
      return undefined;
    }
  }
}
