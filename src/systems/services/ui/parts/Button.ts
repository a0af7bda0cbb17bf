import Phaser from 'phaser';
import { isLeaving } from '../../../engine/loop';
import { pluginsOf } from '../../plugins';
import { paint } from '../layout';
import { look } from '../look';
import { RETRANSLATED } from '../retranslate';
import { theme } from '../theme';
import { onClick } from './click';
import { focusable } from './focusable';
import { Plate } from './Plate';
import { addLabel, takeClicks } from './sizes';

/** A picture cannot take a colour, so it is a little dim until it is pointed at. */
const RESTING_TINT = 0xd0d0d0;
const DISABLED_ALPHA = 0.45;

/** What a `Button` says and does. */
export interface ButtonOptions {
  /** What the button says. Put it through `t` to have it translated. */
  label: string;
  /** Called at a click, a tap, or confirm while it has the focus. */
  onClick: () => void;
  /** Set it to false in a scene whose arrows and confirm are for play, as in a HUD. */
  focusable?: boolean;
}

/** A button of any size in the theme's look. Its `x` and `y` are its middle. */
export class Button extends Phaser.GameObjects.Container {
  private readonly plate: Plate;
  private readonly label: ReturnType<typeof addLabel>;
  private isLit = false;

  /** Adds itself to the scene. */
  constructor(
    scene: Phaser.Scene,
    x: number,
    y: number,
    width: number,
    height: number,
    options: ButtonOptions,
  ) {
    super(scene, x, y);
    this.plate = new Plate(scene, theme.button ?? theme.panel);
    this.label = addLabel(scene, height);
    scene.add.existing(this).add([this.plate, this.label.text]).setSize(width, height);
    takeClicks(this);
    onClick(this, () => {
      if (isLeaving(scene)) return;
      pluginsOf(scene).audio.play(theme.chooseSound);
      options.onClick();
    });
    this.on('pointerover', () => this.light(true)).on('pointerout', () => this.light(false));
    this.on(RETRANSLATED, this.redraw, this);
    if (options.focusable !== false) focusable(this);
    this.setLabel(options.label);
  }

  /** Changes what it says. */
  setLabel(label: string): this {
    this.label.text.setText(label);
    return this.redraw();
  }

  /** A button that is not enabled is dim, takes no clicks, and is passed over by the focus. */
  setEnabled(isEnabled: boolean): this {
    this.input!.enabled = isEnabled;
    this.isLit &&= isEnabled;
    return this.setAlpha(isEnabled ? 1 : DISABLED_ALPHA).redraw();
  }

  private redraw(): this {
    const { width, height, isLit } = this;
    const { color } = theme;
    const { text, scale } = this.label;
    const fill = isLit ? { color: color.accent } : { color: color.line, tint: RESTING_TINT };
    this.plate.draw(width, height, fill);
    const litInk = (theme.button ?? theme.panel) ? color.accent : color.background;
    paint(text, isLit ? litInk : color.text);
    const room = width - Math.min(width, height) / 3;
    text.setScale(look.scaleFor(text, Math.min(scale, room / text.width)));
    return this;
  }

  private light(isLit: boolean): void {
    this.isLit = isLit;
    this.redraw();
  }
}
