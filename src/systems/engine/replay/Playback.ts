import type { RunDriver } from '../loop';
import { Checksum } from './Checksum';
import { CHECK_EVERY, type Input, type Kind, type Replay } from './format';
import { readTape } from './tape';
import { inputsOfVersion1 } from './version1';

/** A replay that is being played, and how far its input has been delivered. */
export class Playback {
  private readonly inputs: Input[];
  private next = 0;

  /** The run's checksum as the replay's version makes it. */
  readonly checksum: Checksum;

  constructor(
    readonly replay: Replay,
    private readonly run: RunDriver,
    own: Checksum,
  ) {
    this.inputs = replay.version === 1 ? inputsOfVersion1(replay.input) : readTape(replay.input);
    this.checksum = replay.version === 1 ? new Checksum(1) : own;
  }

  /** Version 1 knew only the first scene, and counted its ticks. */
  get tick(): number {
    return this.replay.version === 1 ? this.run.first.tick : this.run.tick;
  }

  get isOver(): boolean {
    return this.tick >= this.replay.ticks && !(this.inputs[this.next]?.tick <= this.tick);
  }

  /** Whether the run is resumed from outside about now. A pop-up opens a frame after it is asked for. */
  get wakesNear(): boolean {
    const isNear = (tick: number): boolean => Math.abs(tick - this.tick) <= this.replay.rate;
    return this.inputs.some(
      ({ tick, kind }) => isNear(tick) && kind[0] === 'order' && /resume|wake/.test(`${kind[2]}`),
    );
  }

  /** The next input, if it is due by this tick. */
  take(tick: number): Input | undefined {
    return this.inputs[this.next]?.tick <= tick ? this.inputs[this.next++] : undefined;
  }

  /** The next input, if it came as this scene loaded: a step, or a file's arrival. */
  nextOfLoad(key: string): Input | undefined {
    const input = this.inputs[this.next];
    const [channel, scene, order] = input?.kind ?? [];
    const isOfLoad = channel === 'arrival' || (channel === 'order' && order === 'load');
    return isOfLoad && scene === key && input.tick <= this.tick ? input : undefined;
  }

  /** Whether an input of this kind is still to be delivered before the next tick. */
  hasToCome(kind: Kind): boolean {
    const { inputs } = this;
    for (let i = this.next; inputs[i]?.tick <= this.tick; i++)
      if (kind.every((part, j) => part === inputs[i].kind[j])) return true;
    return false;
  }

  /** Whether the tick that has just been finished is known to differ from the recording. */
  get differs(): boolean {
    const { tick } = this.checksum;
    const { last, checksums } = this.replay;
    const differsFrom = (known?: string): boolean =>
      !!known && known !== this.checksum.last.checksum;
    if (tick === last.tick && differsFrom(last.checksum)) return true;
    return tick % CHECK_EVERY === 0 && differsFrom(checksums[tick / CHECK_EVERY - 1]);
  }
}
