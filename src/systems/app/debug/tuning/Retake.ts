import type Phaser from 'phaser';
import type { RunDriver } from '../../../engine/loop';
import { CHECK_EVERY, sessionOf, type Recording } from '../../../engine/replay';
import { playedRun } from '../../../services/scenes';
import { valueOf, type Declared } from '../../../services/tuning';
import { tryOut } from '../rewind';
import type { Step, Trail, Try } from './Trail';

/**
 * The last seconds before a pause, played again with the same keys and other numbers. All that came
 * before them keeps its old numbers, or an earlier jump might miss and the player never get here.
 */
export class Retake {
  /** The numbers that have been changed during this pause. */
  readonly changed = new Set<Declared>();
  oldPath: Step[] = [];
  newPath: Step[] = [];
  /** False if the run went another way even with its old numbers. */
  isFaithful = true;

  private readonly recording: Recording;
  private readonly steps: Step[];
  /** Where the last play has left the game. It is missing during a play, and after one has crashed. */
  private end?: { run: RunDriver; tick: number };
  private isOvertaken = false;

  constructor(
    private readonly game: Phaser.Game,
    private readonly trail: Trail,
    { run, steps }: Try,
  ) {
    this.recording = sessionOf(run)!.transcript.recording();
    this.steps = [...steps];
  }

  /** The game has gone on, or been rewound, since the last play. */
  get isLeft(): boolean {
    if (!this.end) return this.isOvertaken;
    const { run, tick } = this.end;
    return playedRun(this.game) !== run || !run.held || run.tick !== tick;
  }

  /** Leaves the game standing at the end of the new path, or where that wins or loses. */
  async play(seconds: number): Promise<void> {
    const last = this.steps.at(-1)!;
    // The time that a death takes to show does not count.
    const missed = this.steps.find(({ outcome }) => outcome === 'lost') ?? last;
    const oldPath = this.steps.filter(({ ms }) => missed.ms - ms <= seconds * 1000);
    const from = oldPath[0].tick - 1; // a scene that starts with the stretch is created at this tick
    const stepsOf = (run: RunDriver): Step[] =>
      this.trail.current?.run === run ? this.trail.current.steps : [];
    const isDecided = (run: RunDriver): boolean =>
      run.tick > from && /^(won|lost)$/.test(`${stepsOf(run).at(-1)?.outcome}`);

    this.end = undefined;
    const run = await tryOut(this.game, this.retuned(from), last.tick, isDecided);
    this.isOvertaken = !run;
    if (!run) return;
    this.end = { run, tick: run.tick };
    this.oldPath = oldPath;
    this.newPath = stepsOf(run).filter(({ tick }) => tick > from);
    this.isFaithful = run.tick >= from && !sessionOf(run)!.divergence;
  }

  /** The recording with the new numbers from a tick on, and with only the checksums that must still hold. */
  private retuned(from: number): Recording {
    const { recording } = this;
    const tuning = { ...recording.tuning };
    for (const number of this.changed) {
      const earlier = (tuning[number.name] ?? []).filter(([tick]) => tick < from);
      tuning[number.name] = [...earlier, [from, 0, valueOf(number)]];
    }
    const checksums = recording.checksums.filter((_, i) => (i + 1) * CHECK_EVERY < from);
    return { ...recording, tuning, checksums, last: { tick: 0, checksum: '' } };
  }
}
