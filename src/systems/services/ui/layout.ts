import Phaser from 'phaser';
import { pluginsOf } from '../plugins';
import { translateAgain, typeset } from '../words';
import { recordedText } from './asRecorded';
import { look } from './look';
import { pixelUnderFinger } from './phone';
import { theme } from './theme';

type Text = Phaser.GameObjects.Text;
type Size = keyof typeof theme.size;

// In CSS pixels: the least that a finger can hit, and that can be read on a phone.
export const [LEAST_TARGET, LEAST_TEXT] = [44, 14];

/** The room that a scene has for its texts and buttons, in the pixels of its layout. */
export interface Layout {
  /** The edges of the canvas, with 0, 0 in the middle. */
  edges: Phaser.Geom.Rectangle;
  /** The least height of anything that a finger must tap. It is 0 on a device that needs none. */
  leastTarget: number;
  /** The least size of text that can be read. It is 0 on a device that needs none. */
  leastText: number;
}

const layouts = new WeakMap<Phaser.Scene, Layout>();

/** The edges that `useLayout` gave a scene, and the least sizes for a finger on this device. */
export const layoutOf = (scene: Phaser.Scene): Layout =>
  layouts.get(scene) ?? {
    edges: new Phaser.Geom.Rectangle(-960, -540, 1920, 1080),
    leastTarget: 0,
    leastText: 0,
  };

/**
 * Sets a scene's camera so that it shows at least `leastWidth` × 1080 pixels, with 0, 0 in the
 * middle, whatever the canvas's size. On a 16:9 canvas, that is 1920×1080. The sizes of texts,
 * buttons and menus are meant for this layout. Returns the edges of the canvas.
 *
 * On a touch screen, text grows to at least 14 CSS pixels, and whatever is tapped to at least 44.
 * A menu that no longer fits scrolls. On a tall canvas, a `Screen` first moves up into the space
 * above its heading, and `layoutOf(scene).edges` moves with it.
 */
export function useLayout(
  scene: Phaser.Scene,
  leastWidth = theme.layoutWidth,
): Phaser.Geom.Rectangle {
  const zoom = Math.min(scene.scale.width / leastWidth, scene.scale.height / 1080);
  scene.cameras.main.setZoom(zoom).centerOn(0, 0);
  const [width, height] = [scene.scale.width / zoom, scene.scale.height / zoom];
  const edges = new Phaser.Geom.Rectangle(-width / 2, -height / 2, width, height);

  const live = `${pixelUnderFinger(scene.game) / zoom}`;
  // A pop-up's rows must lie where they did when its replay was recorded.
  const pixel = Number(recordedText(scene, 'layout', live));
  const [leastTarget, leastText] = [LEAST_TARGET, LEAST_TEXT].map((size) =>
    Math.ceil(size * pixel),
  );
  layouts.set(scene, { edges, leastTarget, leastText });
  return edges;
}

export const hasLayout = (scene: Phaser.Scene): boolean => layouts.has(scene);

/** How large a pixel of a layout is in a scene's world. The theme's sizes are multiplied by this. */
export function unitOf(scene: Phaser.Scene): number {
  if (hasLayout(scene)) return 1;
  const { width, height } = scene.scale;
  return Math.min(width / theme.layoutWidth, height / 1080) / scene.cameras.main.zoom;
}

/** Adds centred text in the theme's font, wrapped to the layout. `size` is one of the theme's sizes. */
export function addText(
  scene: Phaser.Scene,
  x: number,
  y: number,
  text: string,
  size: Size = 'body',
  color: number = theme.color.text,
): Text {
  const { edges, leastText } = layoutOf(scene);
  const label = look.addText(scene, x, y, {
    fontFamily: theme.font,
    fontStyle: theme.fontStyle,
    fontSize: Math.max(theme.size[size], leastText),
    align: 'center',
    wordWrap: { width: Math.min(1700, edges.width - 80) },
  });
  typeset(label).setText(text);
  theme.restyle?.(label);
  return paint(label, color).setOrigin(0.5);
}

/** Puts text on one line, and shrinks it if that is wider than `width`. */
export function fit(text: Text, width: number): Text {
  text.setWordWrapWidth(null);
  return text.setScale(look.scaleFor(text, Math.min(1, width / text.width)));
}

/** Gives a Text a dark edge, so that it can be read over any level. */
export function outline(text: Text): Text {
  return text.setStroke(css(theme.color.background), Math.max(8, 2 * look.gridOf(text.scene)));
}

/**
 * Gives a Text a colour such as `theme.color.gold`. It paints nothing again if that is its colour
 * already.
 */
export function paint(text: Text, color: number): Text {
  const ink = css(color);
  return text.style.color === ink ? text : text.setColor(ink);
}

/** Turns a colour such as 0xff0000 into text for CSS or a Text's style. */
export function css(color: number): string {
  return Phaser.Display.Color.IntegerToColor(color).rgba;
}

/**
 * Adds a text such as 'Hold {jump}', with the action's key or button in place of the braces. It is
 * updated when the bindings, the device in use or the language change.
 */
export function addHint(
  scene: Phaser.Scene,
  x: number,
  y: number,
  template: string | (() => string),
): Text {
  const hint = addText(scene, x, y, '', 'small', theme.color.muted);
  const { actions, controls } = pluginsOf(scene);
  const read = typeof template === 'string' ? () => translateAgain(template) : template;
  const refresh = (): Text => hint.setText(actions.describe(read()));
  controls.events.on('change', refresh);
  return refresh().once(Phaser.GameObjects.Events.DESTROY, () =>
    controls.events.off('change', refresh),
  );
}

/**
 * Adds a round button with a label. It does nothing until you give it a listener, as with
 * `onClick`.
 */
export function addButton(
  scene: Phaser.Scene,
  x: number,
  y: number,
  radius: number,
  label: string,
  size?: Size,
): Phaser.GameObjects.Container {
  radius = Math.max(radius, layoutOf(scene).leastTarget / 2);
  const disc = look.addDisc(scene, radius, theme.color.panel, theme.color.muted);
  return scene.add
    .container(x, y, [disc, addText(scene, 0, 0, label, size)])
    .setSize(2 * radius, 2 * radius);
}
