import { justCarriedOut, RunDriver, type Order, type SceneDriver } from '../loop';
import { dropOperations, queuedOperations } from '../patches';
import type { Channel } from './Channel';
import type { Input, Kind } from './format';
import type { Session } from './Session';
import { copyPlain } from './start';

type Details = [scene: string, order: Order, recorded: { value?: unknown }];

/** What plain scenes tell a run's scenes to do, such as pause, resume or slow down. */
export class Orders implements Channel {
  constructor(private readonly session: Session) {}

  offer(driver: SceneDriver, order: Order, value: unknown): void {
    const { session } = this;
    const { run, playback } = session;
    const kind: Kind = ['order', driver.scene.sys.settings.key, order, copyPlain({ value })];
    const stops = order === 'pause' || order === 'sleep';
    const starts = order === 'resume' || order === 'wake';
    if (order === 'stop') {
      if (!playback) session.note(kind, []); // the scene has stopped already
    } else if (order === 'wait' || order === 'load') {
      if (!playback) session.deliver(kind, []); // time has passed without ticks
    } else if (stops && playback) {
      if (!this.closeAnsweredPopUp()) run.hold(driver, true); // a viewer's pause is no part of the replay
    } else if (starts && run.holding.has(driver)) {
      run.hold(driver, false);
    } else if (playback && !run.running) {
      session.deliver(kind, [], { value }); // the replay is paused, and only this can resume it
    } else {
      session.send(kind, [], { value });
    }
  }

  deliver(
    [key, order, recorded]: Details,
    _values: number[],
    live = structuredClone(recorded),
  ): void {
    const { run, playback } = this.session;
    // The run paused for a plain pop-up, and the replay holds the pop-up's answer. So it need not
    // open.
    if (playback && !run.running && order !== 'wait' && order !== 'load') this.skipPopUp();
    run.drivers.find(({ scene }) => scene.sys.settings.key === key)?.obey(order, live.value);
  }

  /** A replay saved under the pause screen must not end in a pause that nothing would lift. */
  isUsed([, order]: Details, { tick }: Input): boolean {
    const { run } = this.session;
    return order !== 'pause' || tick < run.tick || run.running;
  }

  private skipPopUp(): void {
    const { stoppedFor, launched, scene } = this.session.run;
    const manager = scene.sys.game.scene;
    for (const operation of stoppedFor) {
      const isOpen = operation.op === 'start' && !queuedOperations(manager).includes(operation);
      if (isOpen && launched.has(operation.keyA))
        RunDriver.outside(() => manager.stop(operation.keyA));
    }
    dropOperations(manager, (operation) => stoppedFor.includes(operation));
  }

  /**
   * A plain pop-up may pause the run as it opens. This closes it again if the replay resumes soon,
   * since the replay then holds its answer. Returns whether it did.
   */
  private closeAnsweredPopUp(): boolean {
    const { run, playback } = this.session;
    const manager = run.scene.sys.game.scene;
    const opening = justCarriedOut.findLast(
      ({ op, keyA }) => op === 'start' && run.launched.has(keyA),
    );
    if (!opening || !playback!.wakesNear) return false;
    manager.stop(opening.keyA);
    return true;
  }
}
