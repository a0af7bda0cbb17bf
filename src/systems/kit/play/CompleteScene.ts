import { Replayer } from '../../engine/replay';
import { levelNames } from '../../services/assets';
import { currentRun } from '../../services/scenes';
import { shareRow } from '../../services/sharing';
import { addText, Menu, Screen, theme, type MenuItem } from '../../services/ui';
import { formatTime, t } from '../../services/words';
import { bestMs, levelAfter } from './progress';

/** How a level was won. `PlayScene` gives it to `showResult`. */
export interface Result {
  /** The level's name. */
  level: string;
  /** The time that it took. */
  ms: number;
  /** Whether that is a new best time. */
  isBest: boolean;
}

/** The stock screen after a win. It opens over the paused game. */
export class CompleteScene extends Screen {
  /** Shows the time, and how it compares with the best. */
  create({ level = levelNames[0], ms = 0, isBest }: Partial<Result>): void {
    this.addFrame(t('Level complete'), () => this.toMenu());
    const { gold, muted } = theme.color;
    const best = isBest
      ? t('New best!')
      : t('Best {{time}}', { time: formatTime(bestMs(level) ?? ms) });
    addText(this, 0, -280, formatTime(ms), 'title');
    addText(this, 0, -170, best, 'body', isBest ? gold : muted);

    new Menu(this, -90, this.rows(level));
  }

  /** The screen's rows. A subclass may add to these, or leave some out. */
  protected rows(level: string): MenuItem[] {
    const next = levelAfter(level);
    const run = currentRun(this.game);
    const watch = (): void => {
      const replay = run && Replayer.of(run);
      void replay?.play(replay.recording());
      this.scene.stop();
    };
    return [
      next
        ? { label: t('Next level'), choose: () => this.toPlay({ level: next }) }
        : { label: t('Finish'), choose: () => this.go<string>('Ending') },
      { label: t('Watch replay'), choose: watch },
      { label: t('Try again'), choose: () => this.toPlay({ level }) },
      { label: t('Quit to menu'), choose: () => this.toMenu() },
      shareRow(this),
    ];
  }
}
