import { levelNames } from '../systems/assets';
import { currentRun } from '../systems/scenes';
import { addText, Menu, Screen } from '../systems/ui';
import { t } from '../systems/words';
import { theme } from '../theme';
import { bestMs, formatTime, levelAfter } from './progress';

export interface Result {
  level: string;
  ms: number;
  isBest: boolean;
}

/** Opens over the paused game. */
export class CompleteScene extends Screen {
  constructor() {
    super('Complete');
  }

  create({ level = levelNames[0], ms = 0, isBest }: Partial<Result>): void {
    this.addFrame(t('Level complete'), () => this.go('Menu'));
    const { gold, muted } = theme.color;
    const best = isBest
      ? t('New best!')
      : t('Best {{time}}', { time: formatTime(bestMs(level) ?? ms) });
    addText(this, 0, -280, formatTime(ms), 'title');
    addText(this, 0, -170, best, 'body', isBest ? gold : muted);

    const next = levelAfter(level);
    const run = currentRun(this.game);
    const watch = (): void => {
      void run?.replay.play(run.replay.recording());
      this.scene.stop();
    };
    new Menu(this, -90, [
      next
        ? { label: t('Next level'), choose: () => this.go('Game', { level: next }) }
        : { label: t('Finish'), choose: () => this.go('Ending') },
      { label: t('Watch replay'), choose: watch },
      { label: t('Try again'), choose: () => this.go('Game', { level }) },
      { label: t('Quit to menu'), choose: () => this.go('Menu') },
    ]);
  }
}
