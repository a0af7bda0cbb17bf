import type { Run } from '../loop';
import { Checksum } from './Checksum';
import { copyRegistry } from './start';

/** Sees whether something outside a run changes it while it stands still, which no replay repeats. */
export class PauseWatch {
  private before?: Map<string, unknown>;

  constructor(private readonly run: Run) {}

  stopped(): void {
    this.before = this.look();
  }

  /** Names the first thing that has changed since the run stopped. */
  findChange(): string | undefined {
    const { before } = this;
    this.before = undefined;
    if (!before) return undefined;
    const isChanged = ([name, value]: [string, unknown]): boolean =>
      !Object.is(before.get(name), value);
    return [...this.look()].find(isChanged)?.[0];
  }

  private look(): Map<string, unknown> {
    const state = new Map<string, unknown>();
    const addFields = (prefix: string, owner: object): void => {
      for (const [name, value] of Object.entries(owner)) {
        if (typeof value !== 'object' && name[0] !== '_') state.set(`${prefix}.${name}`, value);
      }
    };
    for (const [name, value] of Object.entries(copyRegistry(this.run.scene.sys.game))) {
      state.set(`"${name}" in the registry`, JSON.stringify(value));
    }
    for (const { scene } of this.run.loops) {
      const { key } = scene.sys.settings;
      addFields(key, scene);
      for (const [name, value] of Object.entries(scene)) {
        if (value?.body || value?.constructor === Object) addFields(`${key}.${name}`, value);
      }
      const checksum = new Checksum(2);
      checksum.addScene(scene);
      checksum.finish(1);
      state.set(`a body or the replayState() of ${key}`, checksum.last.checksum);
    }
    return state;
  }
}
