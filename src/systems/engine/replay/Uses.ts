/** Which parts of the save, other stores and the registry a run's own code has looked at. A shared run holds no others. */
export class Uses {
  readonly registry = new Set<string>();
  /** The fields of each store that the run has read, by the store's name. */
  readonly stores = new Map<string, Set<string>>();

  fieldsOf(store: string): Set<string> {
    if (!this.stores.has(store)) this.stores.set(store, new Set());
    return this.stores.get(store)!;
  }
}
