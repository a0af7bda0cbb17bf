import type Phaser from 'phaser';

/** Tells of each name that is looked up in a registry, by any of its methods. Call it before anything is set. */
export function watchRegistry(
  registry: Phaser.Data.DataManager,
  onRead: (name: string) => void,
): void {
  const note = (name: string | symbol): unknown => typeof name === 'string' && onRead(name);
  registry.list = new Proxy(registry.list, {
    get(list, name) {
      note(name);
      return Reflect.get(list, name);
    },
    getOwnPropertyDescriptor(list, name) {
      note(name);
      return Reflect.getOwnPropertyDescriptor(list, name);
    },
  });
}
