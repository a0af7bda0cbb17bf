import Phaser from 'phaser';
import { saves } from '../save';
import { FixedStepScene, type KeyedScenes } from '../systems/loop';
import { addText, Screen, TouchControls, useLayout } from '../systems/ui';
import { theme } from '../theme';

const NOTICE_MS = 7000;

/** Always on top, and on real time: opens the pause screen, and shows touch controls and notices. */
export class OverlayScene extends Phaser.Scene {
  declare scene: KeyedScenes;
  private touch!: TouchControls;
  private notice?: Phaser.GameObjects.Container;
  /** The player has left. A level that is still loading pauses when it begins. */
  private away = false;

  constructor() {
    super('Overlay');
  }

  create(): void {
    this.touch = new TouchControls(this, useLayout(this));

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
    this.touch.setVisible(this.controls.device === 'touch' && this.playing().length > 0);

    if (!this.notice?.active && saves.notices.length > 0) this.showNotice(saves.notices.shift()!);
  }

  private showNotice(message: string): void {
    const text = addText(this, 0, 0, message, 'small', theme.color.background);
    const plate = this.add.rectangle(0, 0, text.width + 64, text.height + 36, theme.color.gold);
    this.notice = this.add.container(0, 470, [plate, text]);
    this.time.delayedCall(NOTICE_MS, () => this.notice?.destroy());
  }

  /** The game's running scenes, unless a screen is over them. */
  private playing(): Phaser.Scene[] {
    const running = this.scene.manager.getScenes();
    if (running.some((scene) => scene instanceof Screen)) return [];
    return running.filter((scene) => scene instanceof FixedStepScene);
  }

  private pause(): boolean {
    const paused = this.playing();
    for (const { sys } of paused) sys.pause(); // now, where scene.pause() would wait for a frame
    if (paused.length > 0) this.scene.launch('Pause', { paused });
    return paused.length > 0;
  }
}
