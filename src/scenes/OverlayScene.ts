import Phaser from 'phaser';
import { saves } from '../save';
import { currentRun } from '../systems/replay';
import { addText, Screen, theme, TouchControls, useLayout } from '../systems/ui';

const NOTICE_MS = 7000;

/** Always on top, and on real time: opens the pause screen, and shows touch controls and notices. */
export class OverlayScene extends Phaser.Scene {
  private touch!: TouchControls;
  private notice!: Phaser.GameObjects.Text;
  /** The player has left. A level that is still loading pauses when it begins. */
  private away = false;

  constructor() {
    super('Overlay');
  }

  create(): void {
    const edges = useLayout(this);
    this.touch = new TouchControls(this, edges);
    this.notice = addText(this, 0, edges.bottom - 70, '', 'small', theme.color.background);
    const { rgba } = Phaser.Display.Color.IntegerToColor(theme.color.gold);
    this.notice.setBackgroundColor(rgba).setPadding(32, 18).setVisible(false);

    // At once, because a hidden tab gets no more frames. A restart that is waiting goes first.
    const leave = (): void => {
      this.scene.manager.processQueue();
      this.away = !this.pause();
    };
    const comeBack = (): unknown => (this.away = false);
    const { BLUR, HIDDEN, FOCUS, VISIBLE } = Phaser.Core.Events;
    this.game.events.on(BLUR, leave).on(HIDDEN, leave).on(FOCUS, comeBack).on(VISIBLE, comeBack);
    this.controls.events.on('change', comeBack);
  }

  update(): void {
    const blind = (this.renderer as Partial<Phaser.Renderer.WebGL.WebGLRenderer> | null)
      ?.contextLost;
    if ((this.away || blind || this.actions.pressed('pause')) && this.pause()) this.away = false;
    this.touch.setVisible(this.controls.device === 'touch' && this.playing() !== undefined);

    if (!this.notice.visible && saves.notices.length > 0) {
      this.notice.setText(saves.notices.shift()!).setVisible(true);
      this.time.delayedCall(NOTICE_MS, () => this.notice.setVisible(false));
    }
  }

  /** The game, if it is running with no screen over it. */
  private playing(): Phaser.Scene | undefined {
    const run = currentRun(this.game);
    const covered = this.scene.manager.getScenes().some((scene) => scene instanceof Screen);
    return run?.sys.isActive() && !covered ? run : undefined;
  }

  private pause(): boolean {
    const run = this.playing();
    run?.sys.pause(); // now, where scene.pause() would wait for the next frame
    if (run) this.scene.launch('Pause');
    return run !== undefined;
  }
}
