import { currentRun } from '../systems/replay';
import { addHint, Menu, Screen } from '../systems/ui';

/** OverlayScene opens this. */
export class PauseScene extends Screen {
  constructor() {
    super('Pause');
  }

  create(): void {
    this.addFrame('Paused', () => this.resume());
    const restart = (): void => {
      const run = currentRun(this.game);
      this.go(run?.scene.key ?? 'Game', run?.sys.settings.data);
    };
    new Menu(this, -200, [
      { label: 'Resume', choose: () => this.resume() },
      { label: 'Restart', choose: restart },
      { label: 'Settings', choose: () => this.open('Settings') },
      { label: 'Quit to menu', choose: () => this.go('Menu') },
    ]);
    // After a click outside the game, keys do not reach it until it is clicked again.
    const hint = document.hasFocus() ? '{pause} to resume' : 'Click Resume to go on';
    addHint(this, 0, 260, this.controls.device === 'touch' ? 'Tap Resume to go on' : hint);
  }

  update(): void {
    if (this.actions.pressed('pause')) this.resume();
    else super.update();
  }

  private resume(): void {
    const run = currentRun(this.game);
    if (run) this.scene.stop().resume(run);
    else this.close();
  }
}
