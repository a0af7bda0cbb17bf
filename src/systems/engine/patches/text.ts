import Phaser from 'phaser';
import { hooks, type TextDrawing } from './hooks';
import { wrap } from './wrap';

type Text = Phaser.GameObjects.Text;

/**
 * Lets `hooks` see each Text being changed and drawn, so that it can be drawn at the display's
 * resolution.
 */
export function patchText(): void {
  const { prototype } = Phaser.GameObjects.Text;
  wrap(prototype, 'updateText', (text, update) => {
    hooks.textChanged?.(text);
    return update();
  });
  for (const name of ['renderWebGL', 'renderCanvas']) {
    wrap(prototype, name, (_, draw, ...drawing: TextDrawing) =>
      hooks.drawText ? hooks.drawText(draw, ...drawing) : draw(),
    );
  }
}

/** The rules of a writing system that Phaser does not know, such as Arabic or Thai. */
export interface Script {
  readsRightToLeft(text: string): boolean;
  /** Whether its letters fall apart if they are drawn one by one, as Phaser does to space them. */
  isJoined(text: string): boolean;
  /** The text with line breaks put in. With no answer, Phaser breaks it at spaces. */
  breakLines(text: string, fits: (line: string) => boolean): string | undefined;
}

export function useScript(text: Text, script: Script): void {
  const { prototype } = Phaser.GameObjects.Text;
  const { style } = text;
  const { syncFont } = style;
  /**
   * The letter spacing that is left to the canvas, for letters that Phaser must not draw one by
   * one.
   */
  let spacing = 0;

  // `style.rtl` is of no use, since it ignores alignment and resolution. A canvas forgets these
  // settings when it is resized, so they are set with the font.
  style.syncFont = (canvas, context) => {
    syncFont.call(style, canvas, context);
    context.letterSpacing = `${spacing}px`;
    context.direction = style.rtl || script.readsRightToLeft(text.text) ? 'rtl' : 'ltr';
    context.textAlign = style.rtl ? 'right' : 'left';
  };
  // `this` may be a sharper copy: see sharpText.ts.
  text.updateText = function () {
    const { letterSpacing } = text;
    spacing = script.isJoined(text.text) ? letterSpacing : 0;
    text.letterSpacing -= spacing;
    prototype.updateText.call(this);
    text.letterSpacing = letterSpacing;
    return this;
  };
  text.basicWordWrap = (all, context, width) => {
    const fits = (line: string): boolean =>
      context.measureText(line).width + line.length * text.letterSpacing <= width;
    return script.breakLines(all, fits) ?? prototype.basicWordWrap.call(text, all, context, width);
  };
}

/** The calls by which a Text measures and paints a line on its canvas. */
interface Painter {
  measureText(line: string): { width: number };
  fillText(line: string, x: number, y: number): void;
  strokeText(line: string, x: number, y: number): void;
}

/** Has a Text paint its letters in another way than with a font of the browser's. */
export function paintLettersWith(text: Text, painter: Painter, lineHeight: () => number): void {
  const { context, style } = text;
  Object.assign(context, painter);
  // Phaser lends the canvas to another Text after this one.
  text.once('destroy', () => {
    for (const name in painter) Reflect.deleteProperty(context, name);
  });
  Object.defineProperty(style, 'metrics', {
    get: () => ({ ascent: lineHeight(), descent: 0, fontSize: lineHeight() }),
    set() {},
  });
  text.updateText();
}
