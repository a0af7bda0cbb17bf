import type Phaser from 'phaser';
import { currentRun } from '../systems/scenes';
import { addHint, Menu, Screen } from '../systems/ui';
import { PlayScene } from './PlayScene';

/** The overlay opens this, with the scenes that it has paused. */
export class PauseScene extends Screen {
  constructor() {
    super('Pause');
  }

  create({ paused = [] }: { paused?: Phaser.Scene[] }): void {
    this.addFrame('Paused', () => {
      for (const scene of paused) this.scene.resume(scene);
      if (paused.length > 0) this.scene.stop();
      else this.close();
    });
    const run = currentRun(this.game);
    const data = run instanceof PlayScene ? run.startData : run?.sys.settings.data;
    const restart = (): void => this.go(run?.scene.key ?? 'Game', data);
    new Menu(this, -200, [
      { label: 'Resume', choose: () => this.back() },
      { label: 'Restart', choose: restart },
      { label: 'Settings', choose: () => this.open('Settings') },
      { label: 'Quit to menu', choose: () => this.go('Menu') },
    ]);
    // After a click outside the game, keys do not reach it until it is clicked again.
    const hint = document.hasFocus() ? '{pause} to resume' : 'Click Resume to go on';
    addHint(this, 0, 260, this.controls.device === 'touch' ? 'Tap Resume to go on' : hint);
  }

  update(): void {
    if (this.actions.pressed('pause')) this.back();
    super.update();
  }
}
