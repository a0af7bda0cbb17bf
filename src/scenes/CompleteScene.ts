import { levelNames } from '../systems/assets';
import { currentRun } from '../systems/scenes';
import { addText, Menu, Screen } from '../systems/ui';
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
    this.addFrame('Level complete', () => this.go('Menu'));
    const { gold, muted } = theme.color;
    const best = isBest ? 'New best!' : `Best ${formatTime(bestMs(level) ?? ms)}`;
    addText(this, 0, -260, formatTime(ms), 'title');
    addText(this, 0, -150, best, 'body', isBest ? gold : muted);

    const next = levelAfter(level);
    const run = currentRun(this.game);
    const watch = (): void => {
      void run?.replay.play(run.replay.recording());
      this.scene.stop();
    };
    new Menu(this, -40, [
      next
        ? { label: 'Next level', choose: () => this.go('Game', { level: next }) }
        : { label: 'Finish', choose: () => this.go('Ending') },
      { label: 'Watch replay', choose: watch },
      { label: 'Try again', choose: () => this.go('Game', { level }) },
      { label: 'Quit to menu', choose: () => this.go('Menu') },
    ]);
  }
}
