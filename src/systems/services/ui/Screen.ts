import Phaser from 'phaser';
import { isLeaving, listen, type KeyedScenes, type Known, type Run } from '../../engine/loop';
import type { ActionName } from '../../engine/names';
import type { Actions, Controls, MenuAction } from '../input';
import { pluginsOf } from '../plugins';
import { closeScreens, currentRun, expectScene, playedRun, screens } from '../scenes';
import { gameOptions } from '../settings';
import { SAVED_ELSEWHERE, saves } from '../storage';
import { t, words } from '../words';
import { addButton, addHint, addText, fit, layoutOf, useLayout } from './layout';
import { onClick } from './parts/click';
import { hasTakenBack } from './parts/Focus';
import { beginPage } from './page';
import { theme } from './theme';

const circumstances = (): string => `${words.code} ${saves.arrivals}`;

/** Asks the player before a screen leaves for `key`, and calls `proceed` if they agree or there is nothing to lose. */
export type LeaveGuard = (screen: Screen, key: string, data: object, proceed: () => void) => void;

/** For a run that may hold progress which is not saved. */
export const leaveGuards = new WeakMap<Run, LeaveGuard>();

/**
 * A page of the menus, such as a shop's front or a help page. It runs on real time, outside any
 * run.
 */
export class Screen extends Phaser.Scene {
  /** Phaser's `this.scene`. A key that the game does not have fails to compile. */
  declare scene: KeyedScenes;
  /** The menus' actions, such as `confirm` and `back`, and the game's own. */
  declare actions: Actions<ActionName | MenuAction>;
  /** The devices and bindings, as in any scene. */
  declare controls: Controls;
  private opener?: Screen;
  private onBack?: () => void;
  /** The language and the progress that it was last made with. */
  private madeWith = '';

  /**
   * Takes a key or Phaser's settings, as any scene does. A scene listed in `createGame` needs
   * neither.
   */
  constructor(config?: string | Phaser.Types.Scenes.SettingsConfig) {
    super(config);
    screens.add(this);
  }

  /**
   * Draws the backdrop, the heading and the hints. Call it first in `create`. With `onBack`, the
   * back key and a button in the corner call that.
   */
  protected addFrame(heading: string, onBack?: () => void, leastWidth?: number): void {
    const { audio, controls } = pluginsOf(this);
    const edges = useLayout(this, leastWidth);
    const { left, top, bottom, width, height } = edges;
    if (currentRun(this.game)) {
      this.add.rectangle(0, 0, width, height, theme.color.background, 0.85);
    } else {
      theme.addBackdrop(this, edges);
      audio.music(theme.music);
    }
    const title = fit(addText(this, 0, -420, heading, 'heading'), width - (top > -700 ? 420 : 80));

    this.onBack = onBack;
    this.madeWith = circumstances();
    if (onBack)
      onClick(addButton(this, left + 110, top + 110, 64, '‹', 'heading'), () => this.back());
    const hints = addHint(this, 0, bottom - 70, this.keyHints());
    hints.setVisible(controls.device !== 'touch' && layoutOf(this).leastTarget <= theme.row.height);
    beginPage(this, title);
    this.tweens.add({
      targets: this.cameras.main,
      alpha: { from: 0.3, to: 1 },
      duration: theme.fadeMs,
    });
  }

  /** Calls `draw` now, and again whenever another tab saves. A `Menu` redraws itself. */
  protected followSaves(draw: () => void): void {
    listen(this, this.game.events, SAVED_ELSEWHERE, draw);
    draw();
  }

  /** The line at the foot of the screen. Override it to name other keys. */
  protected keyHints(): string {
    return t('{confirm}: choose') + (this.onBack ? `      ${t('{back}: back')}` : '');
  }

  /** Goes back when the back key is pressed. If you override this, call `super.update()`. */
  update(): void {
    if (this.actions.pressed('back') && !hasTakenBack(this)) this.back();
  }

  /** Calls the `onBack` that `addFrame` was given, unless the screen is already on its way out. */
  protected back(): void {
    if (!isLeaving(this)) this.onBack?.();
  }

  /** Opens a screen that comes back to this one. */
  protected open<Key extends string>(key: Known<Key>, data?: object): void {
    (expectScene(this.game, key) as Screen).opener = this;
    this.scene.sleep().launch<string>(key, data);
  }

  /** Goes back to the screen that opened this one, or else to the main menu. */
  protected close(): void {
    if (!this.opener?.sys.isSleeping()) return this.toMenu();
    const { madeWith, sys } = this.opener;
    if (madeWith === circumstances()) this.scene.stop().wake(this.opener);
    else this.scene.start(this.opener, sys.settings.data);
  }

  /** Leaves everything, a paused game too, for another scene. It asks first if a journey has progress that is not saved. */
  protected go<Key extends string>(key: Known<Key>, data: object = {}): void {
    expectScene(this.game, key);
    const proceed = (): void => {
      closeScreens(this.game);
      this.scene.start<string>(key, data);
    };
    const run = playedRun(this.game);
    const guard = run && leaveGuards.get(run);
    if (guard) guard(this, key, data, proceed);
    else proceed();
  }

  /** Goes to the main menu, whatever its key. */
  protected toMenu(): void {
    this.go(gameOptions.roles.menu);
  }

  /** Goes to the scene that plays a level, whatever its key. */
  protected toPlay(data?: object): void {
    this.go(gameOptions.roles.play, data);
  }
}
