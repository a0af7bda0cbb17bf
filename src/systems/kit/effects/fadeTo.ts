// The order to change scene is given at once, as by `scene.start`, so a run ends at the same tick with
// the fade or without it. Only Phaser's carrying out of that order waits for the picture to go dark.
import Phaser from 'phaser';
import { FixedStepScene, isLeaving, outsideRun, type Known } from '../../engine/loop';
import { putOffOrders } from '../../engine/patches';
import { expectScene } from '../../services/scenes';
import { fillView } from './cover';
import { FADE_MS, type FadeOptions } from './fades';
import { hasStopped } from './Show';

const { STEP, PRE_RENDER, POST_RENDER } = Phaser.Core.Events;

/**
 * Does what `this.scene.start(key, data)` does, with a fade: the whole picture fades out, and the new
 * scene fades in. Each half takes `ms`. A second call during the first half is ignored.
 */
export function fadeTo<Key extends string>(
  scene: Phaser.Scene,
  key: Known<Key>,
  data?: object,
  { color = 0, ms = FADE_MS }: FadeOptions = {},
): void {
  const { game, scenePlugin } = scene.sys;
  expectScene(game, key);
  if (hasStopped(scene) || isLeaving(scene)) return;
  scenePlugin.start(key, data);
  // A playtest has no picture to wait for.
  if (game.renderer) outsideRun(() => new Curtain(scene, color, ms));
}

/** Closes over the whole game while a scene is leaving, and then opens. */
class Curtain {
  private darkness = 0;
  private isClosing = true;
  private readonly game: Phaser.Game;
  private readonly slomo: number;

  constructor(
    private readonly leaving: Phaser.Scene,
    private readonly color: number,
    private readonly ms: number,
  ) {
    this.game = leaving.sys.game;
    this.slomo = leaving instanceof FixedStepScene ? leaving.loop.slomo : 1;
    this.game.events.on(STEP, this.step, this).on(PRE_RENDER, this.draw, this);
  }

  private step(_time: number, delta: number): void {
    const { game } = this;
    if (this.isClosing) {
      this.darkness = Math.min(this.darkness + delta / this.slomo / this.ms, 1);
      if (this.darkness < 1 && isLeaving(this.leaving)) return putOffOrders(game.scene);
      this.isClosing = false;
      this.darkness = 1;
    } else {
      this.darkness -= delta / this.ms;
      if (!(this.darkness > 0))
        game.events.off(STEP, this.step, this).off(PRE_RENDER, this.draw, this);
    }
  }

  /** It is drawn as the last object of the scene that is on top. */
  private draw(): void {
    const isDrawn = ({ sys }: Phaser.Scene): boolean =>
      sys.isVisible() && (sys.isActive() || sys.isPaused());
    const top = this.game.scene.scenes.findLast(isDrawn);
    if (!top) return;
    const sheet = new Phaser.GameObjects.Rectangle(top, 0, 0, 1, 1, this.color, this.darkness);
    const { events, displayList } = top.sys;
    events.once(Phaser.Scenes.Events.PRE_RENDER, () => displayList.list.push(fillView(sheet, top)));
    this.game.events.once(POST_RENDER, () => {
      Phaser.Utils.Array.Remove(displayList.list, sheet);
      sheet.destroy();
    });
  }
}
