import type Phaser from 'phaser';
import { currentRun } from '../systems/scenes';
import { addHint, Menu, Screen } from '../systems/ui';
import { t } from '../systems/words';

/** The overlay opens this, with the scenes that it has paused. */
export class PauseScene extends Screen {
  constructor() {
    super('Pause');
  }

  create({ paused = [] }: { paused?: Phaser.Scene[] }): void {
    this.addFrame(t('Paused'), () => {
      for (const scene of paused) this.scene.resume(scene);
      if (paused.length > 0) this.scene.stop();
      else this.close();
    });
    const run = currentRun(this.game);
    const data = run && 'startData' in run ? (run.startData as object) : run?.sys.settings.data;
    const restart = (): void => this.go(run?.scene.key ?? 'Game', data);
    const menu = new Menu(this, -250, [
      { label: t('Resume'), choose: () => this.back() },
      { label: t('Restart'), choose: restart },
      { label: t('Settings'), choose: () => this.open('Settings') },
      { label: t('Quit to menu'), choose: () => this.go('Menu') },
    ]);
    // After a click outside the game, keys do not reach it until it is clicked again.
    const hint = t(document.hasFocus() ? '{pause} to resume' : 'Click Resume to go on');
    addHint(
      this,
      0,
      menu.y + menu.height + 90,
      this.controls.device === 'touch' ? t('Tap Resume to go on') : hint,
    );
  }

  update(): void {
    if (this.actions.pressed('pause')) this.back();
    super.update();
  }
}
