import Phaser from 'phaser';
import { handed } from '../handover';
import { isLeaving, type KeyedScenes, type Known } from '../loop';
import { closeScreens, currentRun, expectScene, pluginsOf, screens } from '../scenes';
import { addButton, addHint, addText, useLayout } from './layout';
import { theme } from './theme';

/** A page of the menus. It runs on real time. */
export class Screen extends Phaser.Scene {
  declare scene: KeyedScenes;
  private opener?: Screen;
  private onBack?: () => void;

  constructor(config?: string | Phaser.Types.Scenes.SettingsConfig) {
    super(config);
    screens.add(this);
  }

  /** Call first in `create`. With `onBack`, the back action and a button in the corner call it. */
  protected addFrame(heading: string, onBack?: () => void): void {
    const { audio, controls } = pluginsOf(this);
    const edges = useLayout(this);
    const { left, top, bottom, width, height } = edges;
    if (currentRun(this.game)) {
      this.add.rectangle(0, 0, width, height, theme.color.background, 0.85);
    } else {
      handed.addBackdrop(this, edges);
      audio.music(theme.music);
    }
    addText(this, 0, -420, heading, 'heading');

    this.onBack = onBack;
    if (onBack)
      addButton(this, left + 110, top + 110, 64, '‹', 'heading')
        .setInteractive({ useHandCursor: true })
        .on('pointerup', this.back, this);
    addHint(this, 0, bottom - 70, this.keyHints()).setVisible(controls.device !== 'touch');
    this.tweens.add({
      targets: this.cameras.main,
      alpha: { from: 0.3, to: 1 },
      duration: theme.fadeMs,
    });
  }

  /** The line at the foot of the screen. */
  protected keyHints(): string {
    return '{confirm}: choose' + (this.onBack ? '      {back}: back' : '');
  }

  update(): void {
    if (pluginsOf(this).actions.pressed('back')) this.back();
  }

  /** Once a screen is on its way out, a second choice in the same frame is ignored. */
  protected back(): void {
    if (!isLeaving(this)) this.onBack?.();
  }

  /** Opens a screen that comes back to this one. */
  protected open<Key extends string>(key: Known<Key>, data?: object): void {
    (expectScene(this.game, key) as Screen).opener = this;
    this.scene.sleep().launch<string>(key, data);
  }

  protected close(): void {
    if (!this.opener?.sys.isSleeping()) return this.go(handed.scenes.menu);
    this.scene.stop().wake(this.opener);
  }

  /** Leaves everything, a paused game too, for another scene. */
  protected go<Key extends string>(key: Known<Key>, data: object = {}): void {
    expectScene(this.game, key);
    closeScreens(this.game);
    this.scene.start<string>(key, data);
  }
}
