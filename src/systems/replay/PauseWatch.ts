import type { Run } from '../loop';
import { Checksum } from './Checksum';
import { copyRegistry } from './start';

/** Sees whether something outside a run changes it while it stands still, which no replay repeats. */
export class PauseWatch {
  private before?: Map<string, unknown>;

  constructor(
    private readonly run: Run,
    private readonly warnings: Set<string>,
  ) {}

  stopped(): void {
    this.before = this.look();
  }

  /** Names the first thing that has changed since the run stopped. */
  goesOn(): void {
    const { before } = this;
    this.before = undefined;
    const change =
      before && [...this.look()].find(([name, now]) => !Object.is(before.get(name), now));
    if (!change) return;
    this.warnings.add(
      `A scene outside the run changed ${change[0]} while the run was paused at tick ${this.run.tick}, ` +
        'which a replay cannot repeat. Make it a FixedStepScene that this run launches.',
    );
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
