import Phaser from 'phaser';
import { handed } from '../handover';
import { Run } from '../loop';
import { playedRun, pluginsOf } from '../scenes';
import { mainStore } from '../storage';
import { addText, useLayout } from './layout';
import { Screen } from './Screen';
import { theme } from './theme';
import { TouchControls } from './TouchControls';

const NOTICE_MS = 7000;

/** Always on top, and on real time: opens the pause screen, and shows touch controls and notices. */
export class Overlay extends Phaser.Scene {
  private touch!: TouchControls;
  private notice?: Phaser.GameObjects.Container;
  /** The player has left. A level that is still loading pauses when it begins. */
  private away = false;

  constructor() {
    super(handed.scenes.overlay);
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
    pluginsOf(this).controls.events.on('change', comeBack);
  }

  update(): void {
    const { actions, controls } = pluginsOf(this);
    const blind = (this.renderer as Partial<Phaser.Renderer.WebGL.WebGLRenderer> | null)
      ?.contextLost;
    if ((this.away || blind || actions.pressed('pause')) && this.pause()) this.away = false;
    this.touch.setVisible(controls.device === 'touch' && this.isPlaying);

    const notices = mainStore()?.saves.notices ?? [];
    if (!this.notice?.active && notices.length > 0) this.showNotice(notices.shift()!);
  }

  private get isPlaying(): boolean {
    const run = playedRun(this.game);
    const underScreen = this.scene.manager.getScenes().some((scene) => scene instanceof Screen);
    return run !== undefined && run.running && !underScreen;
  }

  private showNotice(message: string): void {
    const text = addText(this, 0, 0, message, 'small', theme.color.background);
    const plate = this.add.rectangle(0, 0, text.width + 64, text.height + 36, theme.color.gold);
    this.notice = this.add.container(0, 470, [plate, text]);
    this.time.delayedCall(NOTICE_MS, () => this.notice?.destroy());
  }

  private pause(): boolean {
    if (!this.isPlaying) return false;
    const scenes = Run.of(this.game).flatMap(({ loops }) => loops.map(({ scene }) => scene));
    const paused = scenes.filter(({ sys }) => sys.isActive());
    for (const { sys } of paused) sys.pause(); // now, where scene.pause() would wait for a frame
    this.scene.launch(handed.scenes.pause, { paused });
    return true;
  }
}
