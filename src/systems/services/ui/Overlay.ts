import Phaser from 'phaser';
import { isLeaving, RunDriver } from '../../engine/loop';
import { pluginsOf } from '../plugins';
import { playedRun } from '../scenes';
import { gameOptions } from '../settings';
import { saves } from '../storage';
import { t } from '../words';
import { addButton, useLayout } from './layout';
import { Notice } from './Notice';
import { onClick } from './parts/click';
import { addReaderRegions, readOut } from './parts/reader';
import { popUpTakesEsc } from './popUps';
import { Screen } from './Screen';
import { touchCode } from './touchCode';
import type { TouchControls } from './TouchControls';
import type { TurnNotice } from './TurnNotice';

const NOTICE_MS = 7000;
// The pause button stays this long after the mouse has last moved.
const BUTTON_MS = 2500;
// Skipping a replay may hold the page up this long in one frame.
const SKIP_MS = 100;

/**
 * The stock scene that is always on top. It opens the pause screen, and shows the touch controls
 * and notices. A screen reader is told of each notice.
 *
 * Besides at the pause key, it pauses the game when the page loses the focus, the tab is hidden,
 * fullscreen ends, a gamepad is unplugged, the WebGL context is lost, or a phone is held the wrong way.
 */
export class Overlay extends Phaser.Scene {
  private touch?: TouchControls;
  private turn?: TurnNotice;
  private pauseButton!: Phaser.GameObjects.Container;
  private skipButton!: Phaser.GameObjects.Container;
  /** The replay that is being skipped. It may have doors to wait at. */
  private skipped?: RunDriver;
  private mouseMovedAt = -Infinity;
  private notice?: Notice;
  /** The player has left. A level that is still loading pauses when it begins. */
  private away = false;

  /**
   * Makes its buttons. A subclass calls this first, and then adds what should show over every
   * scene.
   */
  create(): void {
    const edges = useLayout(this);
    addReaderRegions(this.game);
    this.serveFingers(edges);
    this.pauseButton = onClick(addButton(this, edges.right - 110, edges.top + 110, 56, 'II'), () =>
      this.pause({ isAskedFor: true }),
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
    const { actions, controls } = pluginsOf(this);
    controls.events.on('change', comeBack).on('unplug', () => {
      this.scene.manager.processQueue();
      this.pause();
    });
    // Decided as the key goes down, since by the next frame it may have closed its pop-up.
    controls.events.on('press', (input: string) => {
      if (input === 'Escape' && (!this.isPlaying || popUpTakesEsc(this.game)))
        actions.skipPresses();
    });
  }

  /**
   * Opens the pause screen when it is due, as at the pause key. If you override this, call
   * `super.update()`.
   */
  update(): void {
    const { actions, controls } = pluginsOf(this);
    const blind = (this.renderer as Partial<Phaser.Renderer.WebGL.WebGLRenderer> | null)
      ?.contextLost;
    const cannotPlay = this.turn?.update() || this.away || blind;
    const isAskedFor = actions.pressed('pause');
    if ((cannotPlay || isAskedFor) && this.pause({ isAskedFor })) this.away = false;
    const { isPlaying } = this;
    const isTouch = controls.device === 'touch';
    this.touch?.setVisible(isTouch && isPlaying).claimFingers();
    this.pauseButton.setVisible(
      !isTouch && isPlaying && this.time.now < this.mouseMovedAt + BUTTON_MS,
    );

    const run = playedRun(this.game);
    const replay = run && pluginsOf(run.scene).replay;
    this.skipButton.setVisible(isPlaying && replay!.playing);
    if (this.skipButton.visible && actions.pressed('confirm')) this.skip();
    const deadline = window.performance.now() + SKIP_MS;
    while (
      run &&
      run === this.skipped &&
      replay!.playing &&
      run.canTick &&
      window.performance.now() < deadline
    )
      replay!.fastForward(1);

    const { notices } = saves;
    if (notices.length > 0) this.showNotices(notices.splice(0));
  }

  /** A touch screen has its controls from the start. Any other device gets them if it is ever touched. */
  private serveFingers(edges: Phaser.Geom.Rectangle): void {
    const { controls } = pluginsOf(this);
    const add = (): void =>
      touchCode.use(({ TouchControls, TurnNotice }) => {
        this.touch ??= new TouchControls(this, edges).setVisible(false);
        this.turn ??= new TurnNotice(this.game);
      });
    this.touch = undefined; // of an earlier start
    if (this.game.device.input.touch) add();
    else controls.events.on('change', () => controls.device === 'touch' && add());
  }

  private get isPlaying(): boolean {
    const run = playedRun(this.game);
    const underScreen = this.scene.manager.getScenes().some((scene) => scene instanceof Screen);
    return run !== undefined && run.running && !underScreen;
  }

  private skip(): void {
    this.skipped = playedRun(this.game);
  }

  /** They take the place of any that is up, which may no longer be true. */
  private showNotices(messages: string[]): void {
    this.notice?.destroy();
    const lines = messages.map((message) => t(message));
    const notice = (this.notice = new Notice(this, lines));
    readOut(this.game, 'notice', lines.join('\n'));
    this.time.delayedCall(NOTICE_MS, () => notice.destroy());
  }

  private pause({ isAskedFor = false } = {}): boolean {
    // A scene that is fading out has nothing left to pause.
    if (!this.isPlaying || isLeaving(playedRun(this.game)!.scene)) return false;
    const scenes = RunDriver.of(this.game).flatMap(({ drivers }) =>
      drivers.map(({ scene }) => scene),
    );
    const paused = scenes.filter(({ sys }) => sys.isActive());
    for (const { sys } of paused) sys.pause(); // now, where scene.pause() would wait for a frame
    this.scene.launch(gameOptions.roles.pause, { paused, isAskedFor });
    return true;
  }
}
