import Phaser from 'phaser';
import { isReadOnlyAtStart, sessionOf } from '../../../engine/replay';
import { isUnderScreen, playedRun } from '../../../services/scenes';
import type { Declared } from '../../../services/tuning';
import { say } from '../say';
import { PathView } from './PathView';
import { Retake } from './Retake';
import { Trail } from './Trail';

const LEGEND = 'The white path is as you played it. The yellow one has the new numbers.';
const NO_PLAYER =
  'There is no path to draw. Keep the player in this.player, or have the camera follow it.';
const UNFAITHFUL =
  'This run does not replay as it was played, so the two paths differ for other reasons too.';

/** Answers each change of a number in a paused game with a retake, and shows its paths. */
export class Retakes {
  /** How far back a retake begins. */
  seconds = 3;

  private readonly trail: Trail;
  private readonly view: PathView;
  private retake?: Retake;
  private isPlaying = false;
  private isOutdated = false;

  constructor(private readonly game: Phaser.Game) {
    this.trail = new Trail(game);
    this.view = new PathView(game);
    game.events.on(Phaser.Core.Events.POST_RENDER, () => {
      if (this.retake?.isLeft) this.retake = undefined;
      this.draw();
    });
  }

  /** Call when a number has changed. */
  change(number: Declared): void {
    if (!this.retake || this.retake.isLeft) this.retake = this.begin();
    if (!this.retake && isReadOnlyAtStart(number.name)) say(readAtStart(number), 8000);
    this.retake?.changed.add(number);
    this.playAgain();
  }

  /** A slider moves faster than a run can be played, so the changes that come meanwhile make one play. */
  playAgain(): void {
    this.isOutdated = true;
    // As a rejection, a thrown string would not be known for the game's.
    if (!this.isPlaying) this.catchUp().catch(reportError);
  }

  private begin(): Retake | undefined {
    const run = playedRun(this.game);
    if (!run || run.ended || sessionOf(run)!.isStrangers) return;
    const isPaused = run.held || (!run.running && isUnderScreen(run));
    const latest = isPaused && this.trail.latestOf(run);
    return latest ? new Retake(this.game, this.trail, latest) : undefined;
  }

  private async catchUp(): Promise<void> {
    this.isPlaying = true;
    try {
      while (this.isOutdated && this.retake && !this.retake.isLeft) {
        this.isOutdated = false;
        await this.retake.play(this.seconds);
        await new Promise((done) => this.game.events.once(Phaser.Core.Events.POST_RENDER, done));
      }
    } finally {
      this.isPlaying = false;
    }
  }

  private draw(): void {
    const { retake } = this;
    const run = playedRun(this.game);
    if (!retake || !run?.running || run.loading || retake.oldPath.length === 0)
      return this.view.hide();
    const lines = [
      retake.oldPath.some(({ place }) => place) ? LEGEND : NO_PLAYER,
      ...(retake.isFaithful ? [] : [UNFAITHFUL]),
      ...[...retake.changed].filter(({ name }) => isReadOnlyAtStart(name)).map(readAtStart),
    ];
    this.view.show(run, retake, lines);
  }
}

const readAtStart = ({ name }: Declared): string =>
  `So far ${name} has been read only as a scene or a file starts, so a change waits for the next start. Read it in update to see it at once.`;
