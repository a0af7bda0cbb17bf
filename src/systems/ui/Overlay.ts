import Phaser from 'phaser';
import { gameOptions } from '../game/options';
import { Run } from '../loop';
import { playedRun, pluginsOf } from '../scenes';
import { saves } from '../storage';
import { t } from '../words';
import { addButton, addText, layoutOf, onClick, useLayout } from './layout';
import { Screen } from './Screen';
import { theme } from './theme';
import { TouchControls } from './TouchControls';
import { TurnNotice } from './TurnNotice';

const NOTICE_MS = 7000;
// The pause button stays this long after the mouse has last moved.
const BUTTON_MS = 2500;

/** Always on top, and on real time: opens the pause screen, and shows touch controls and notices. */
export class Overlay extends Phaser.Scene {
  private touch!: TouchControls;
  private turn!: TurnNotice;
  private pauseButton!: Phaser.GameObjects.Container;
  private skipButton!: Phaser.GameObjects.Container;
  /** The replay that is being skipped. It may have doors to wait at. */
  private skipped?: Run;
  private mouseMovedAt = -Infinity;
  private notice?: Phaser.GameObjects.Container;
  /** The player has left. A level that is still loading pauses when it begins. */
  private away = false;

  create(): void {
    const edges = useLayout(this);
    this.touch = new TouchControls(this, edges);
    this.turn = new TurnNotice(this.game);
    this.pauseButton = onClick(addButton(this, edges.right - 110, edges.top + 110, 56, 'II'), () =>
      this.pause(),
    );
    this.skipButton = onClick(addButton(this, edges.right - 290, edges.top + 110, 56, '»'), () =>
      this.skip(),
    );
    this.input.on('pointermove', ({ wasTouch }: Phaser.Input.Pointer) => {
      if (!wasTouch) this.mouseMovedAt = this.time.now;
    });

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
    const cannotPlay = this.turn.update() || this.away || blind;
    if ((cannotPlay || actions.pressed('pause')) && this.pause()) this.away = false;
    const { isPlaying } = this;
    const isTouch = controls.device === 'touch';
    this.touch.setVisible(isTouch && isPlaying);
    this.pauseButton.setVisible(
      !isTouch && isPlaying && this.time.now < this.mouseMovedAt + BUTTON_MS,
    );

    const run = playedRun(this.game);
    const replay = run && pluginsOf(run.scene).replay;
    this.skipButton.setVisible(isPlaying && replay!.playing);
    if (this.skipButton.visible && actions.pressed('confirm')) this.skip();
    while (run && run === this.skipped && replay!.playing && run.canTick) replay!.fastForward(1);

    const { notices } = saves;
    if (!this.notice?.active && notices.length > 0) this.showNotice(notices.shift()!);
  }

  private get isPlaying(): boolean {
    const run = playedRun(this.game);
    const underScreen = this.scene.manager.getScenes().some((scene) => scene instanceof Screen);
    return run !== undefined && run.running && !underScreen;
  }

  private skip(): void {
    this.skipped = playedRun(this.game);
  }

  private showNotice(message: string): void {
    const text = addText(this, 0, 0, t(message), 'small', theme.color.background);
    const plate = this.add.rectangle(0, 0, text.width + 64, text.height + 36, theme.color.gold);
    // At the top, since the foot of a screen has its key hints.
    this.notice = this.add.container(0, layoutOf(this).edges.top + plate.height / 2 + 8, [
      plate,
      text,
    ]);
    this.time.delayedCall(NOTICE_MS, () => this.notice?.destroy());
  }

  private pause(): boolean {
    if (!this.isPlaying) return false;
    const scenes = Run.of(this.game).flatMap(({ loops }) => loops.map(({ scene }) => scene));
    const paused = scenes.filter(({ sys }) => sys.isActive());
    for (const { sys } of paused) sys.pause(); // now, where scene.pause() would wait for a frame
    this.scene.launch(gameOptions.roles.pause, { paused });
    return true;
  }
}
