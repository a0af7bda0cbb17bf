import GUI, { type NumberController } from 'lil-gui';
import Phaser from 'phaser';
import { css, layoutOf, theme } from 'tickstart';
import { textSize } from './textSize';

interface Range {
  value: number;
  min: number;
  max: number;
  step: number;
}

const { RESIZE } = Phaser.Scale.Events;

// In the layout's 1920×1080 units: `place` scales the whole panel with the canvas.
const [TOP, SPACING] = [304, 18];
const STYLE = `
  position: fixed; font-weight: ${theme.fontStyle}; border-radius: ${theme.row.radius}px;
  --width: 1460px; --padding: 24px; --spacing: ${SPACING}px; --name-width: 0;
  --slider-input-width: 120px; --slider-knob-width: 14px; --widget-padding: 0 0 0 18px;
  --widget-border-radius: 10px; --font-family: ${theme.font};
  --background-color: ${css(theme.color.panel)}; --text-color: ${css(theme.color.text)};
  --widget-color: ${css(theme.color.line)}; --number-color: ${css(theme.color.accent)};
  --hover-color: ${css(theme.color.line)}; --focus-color: ${css(theme.color.line)};`;

const widgetHeight = (scene: Phaser.Scene): number => Math.max(76, layoutOf(scene).leastTarget);

/** The middle of the panel, which grows downwards on a phone. */
export const knobsY = (scene: Phaser.Scene): number => TOP + SPACING + widgetHeight(scene) / 2;

/** A page's slider and button: a lil-gui panel laid over the foot of the canvas. */
export class Knobs {
  /** For keys and gamepads: move the slider by some steps, and press the button. */
  nudge?: (steps: number) => void;
  press?: () => void;
  private readonly gui = new GUI({ container: document.body });
  private readonly scene: Phaser.Scene;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    const { domElement, $title, $children } = this.gui;
    domElement.style.cssText = STYLE;
    domElement.style.setProperty('--widget-height', `${widgetHeight(scene)}px`);
    for (const size of ['--font-size', '--input-font-size']) {
      domElement.style.setProperty(size, `${textSize(scene)}px`);
    }
    $title.hidden = true;
    $children.style.display = 'flex';
    // lil-gui keeps key events to itself while it has the focus, so it never gets to keep it.
    domElement.addEventListener('focusin', ({ target }) => (target as HTMLElement).blur());
    scene.scale.on(RESIZE, this.place, this);
    this.place();
  }

  slider(label: string, range: Range, onChange: (value: number) => void = () => {}): void {
    const { min, max, step } = range;
    const slider = this.gui.add(range, 'value', min, max, step).name(label).onChange(onChange);
    slider.domElement.style.flex = '3';
    (slider as NumberController).$input.disabled = true; // it only shows the number
    this.nudge = (steps) => {
      const value = Phaser.Math.Clamp(range.value + steps * step, min, max);
      if (value !== range.value) slider.setValue(value); // a key held at the end starts nothing again
    };
  }

  button(label: string, press: () => void): void {
    this.gui.add({ press }, 'press').name(label).domElement.style.flex = '1';
    this.press = press;
  }

  destroy(): void {
    this.scene.scale.off(RESIZE, this.place, this);
    // A drag outlives its slider, until the mouse button comes up.
    for (const controller of this.gui.controllers) controller.onChange(() => {});
    this.gui.destroy();
  }

  private place(): void {
    const { canvasBounds, width } = this.scene.scale;
    const size = (this.scene.cameras.main.zoom * canvasBounds.width) / width;
    Object.assign(this.gui.domElement.style, {
      left: `${canvasBounds.centerX}px`,
      top: `${canvasBounds.centerY + knobsY(this.scene) * size}px`,
      transform: `translate(-50%, -50%) scale(${size})`,
    });
  }
}
