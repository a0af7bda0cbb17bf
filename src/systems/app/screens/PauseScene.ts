import type Phaser from 'phaser';
import { currentRun } from '../../services/scenes';
import { playtestRows } from '../../services/sharing';
import { addHint, Menu, Screen, type MenuItem } from '../../services/ui';
import { t } from '../../services/words';

/**
 * The stock pause screen. To change its rows, subclass it, override `rows`, and list your class as
 * `Pause`.
 */
export class PauseScene extends Screen {
  /** The overlay starts it with the scenes that it has paused, which Resume sets going again. */
  create({ paused = [] }: { paused?: Phaser.Scene[] }): void {
    this.addFrame(t('Paused'), () => {
      for (const scene of paused) this.scene.resume(scene);
      if (paused.length > 0) this.scene.stop();
      else this.close();
    });
    const menu = new Menu(this, -250, this.rows());
    // After a click outside the game, keys do not reach it until it is clicked again.
    const hint = t(document.hasFocus() ? '{pause} to resume' : 'Click Resume to go on');
    addHint(
      this,
      0,
      menu.y + menu.height + 90,
      this.controls.device === 'touch' ? t('Tap Resume to go on') : hint,
    );
  }

  /** The screen's rows. A subclass may add to these, or leave some out. */
  protected rows(): MenuItem[] {
    const run = currentRun(this.game);
    const data = run && 'startData' in run ? (run.startData as object) : run?.sys.settings.data;
    const restart = (): void => (run ? this.go(run.scene.key, data) : this.toPlay());
    return [
      { label: t('Resume'), choose: () => this.back() },
      { label: t('Restart'), choose: restart },
      { label: t('Settings'), choose: () => this.open('Settings') },
      ...playtestRows(this),
      { label: t('Quit to menu'), choose: () => this.toMenu() },
    ];
  }

  /**
   * Resumes the game at the back key or the pause key. If you override this, call `super.update()`.
   */
  update(): void {
    if (this.actions.pressed('pause')) this.back();
    super.update();
  }
}
