import Phaser from 'phaser';
import { kindOf, storedEntries } from './containers';
import { LATEST_FORMAT } from '../features';
import { RunDriver } from '../loop';
import { Checksum } from './Checksum';
import { CHANGED_OUTSIDE } from './rules';
import { copyRegistry } from './start';

// The most snapshots to take in one frame, which is more than a usual frame needs. The limit keeps
// a playtest or a fast-forward quick, since those run many ticks with no frame.
const LOOKS_A_FRAME = 12;

/**
 * Warns when code outside a run changes it, which a replay cannot repeat. It compares the run's
 * state from the end of its own code to the next beginning.
 */
export class OutsideWatch {
  private before?: Map<string, unknown>;
  private change?: { what: string; tick: number };
  private readonly named = new Set<string>();
  private looks = 0;

  constructor(
    private readonly run: RunDriver,
    private readonly warnings: Set<string>,
  ) {}

  frame(): void {
    this.looks = LOOKS_A_FRAME;
    if (!this.before) this.remember();
  }

  /** Call when the run's own code has ended. */
  remember(): void {
    const { ended, loading, running } = this.run;
    if (!ended && !loading && (this.looks-- > 0 || !running)) this.before = this.look();
  }

  /** Call before the run's own code begins. */
  compare(): void {
    const { before, run } = this;
    this.before = undefined;
    // What `replayState` reads here must not count among the run's own reads, which a replay goes by.
    const now = before && RunDriver.outside(() => this.look());
    const change = now && [...now].find(([name, value]) => !Object.is(before.get(name), value));
    if (change) this.change ??= { what: change[0], tick: run.tick };
  }

  /** A change matters only if play goes on after it. */
  ticked(): void {
    const { change, named } = this;
    this.change = undefined;
    if (!change || named.has(change.what)) return;
    named.add(change.what);
    this.warnings.add(
      `Something outside the run changed ${change.what} at tick ${change.tick}, which a replay cannot repeat. ` +
        `${CHANGED_OUTSIDE} If it is a pop-up or a HUD, make it a FixedStepScene that this run launches.`,
    );
  }

  private look(): Map<string, unknown> {
    const state = new Map<string, unknown>();
    const addFields = (prefix: string, owner: object): void => {
      for (const [name, value] of storedEntries(owner)) {
        if (typeof value !== 'object' && name[0] !== '_') state.set(`${prefix}.${name}`, value);
      }
    };
    for (const [name, value] of Object.entries(copyRegistry(this.run.scene.sys.game))) {
      state.set(`"${name}" in the registry`, JSON.stringify(value));
    }
    for (const { scene } of this.run.drivers) {
      const { key } = scene.sys.settings;
      addFields(key, scene);
      for (const [name, value] of storedEntries(scene)) {
        const hasBody = value instanceof Phaser.GameObjects.GameObject && value.body;
        if (hasBody || kindOf(value) === 'Object') addFields(`${key}.${name}`, value as object);
      }
      const checksum = new Checksum(LATEST_FORMAT);
      checksum.addScene(scene);
      checksum.finish(1);
      state.set(`a body or the replayState() of ${key}`, checksum.last.checksum);
    }
    return state;
  }
}
