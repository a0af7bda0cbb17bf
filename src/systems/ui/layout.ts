import Phaser from 'phaser';
import { pluginsOf } from '../scenes';
import { theme } from './theme';

type Text = Phaser.GameObjects.Text;
type Size = keyof typeof theme.size;

/** Lays a scene out on 1920×1080 with 0, 0 in the middle. Returns the edges of the canvas. */
export function useLayout(scene: Phaser.Scene): Phaser.Geom.Rectangle {
  const zoom = Math.min(scene.scale.width / 1920, scene.scale.height / 1080);
  scene.cameras.main.setZoom(zoom).centerOn(0, 0);
  const [width, height] = [scene.scale.width / zoom, scene.scale.height / zoom];
  return new Phaser.Geom.Rectangle(-width / 2, -height / 2, width, height);
}

/** Centred text in the theme's font. */
export function addText(
  scene: Phaser.Scene,
  x: number,
  y: number,
  text: string,
  size: Size = 'body',
  color: number = theme.color.text,
): Text {
  const label = scene.add.text(x, y, text, {
    fontFamily: theme.font,
    fontStyle: theme.fontStyle,
    fontSize: theme.size[size],
    align: 'center',
    wordWrap: { width: 1700 },
    resolution: scene.cameras.main.zoom,
  });
  return paint(label, color).setOrigin(0.5);
}

/** Keeps text readable over any level. */
export function outline(text: Text): Text {
  return text.setStroke(css(theme.color.background), 8);
}

export function paint(text: Text, color: number): Text {
  const ink = css(color);
  return text.style.color === ink ? text : text.setColor(ink);
}

export function css(color: number): string {
  return Phaser.Display.Color.IntegerToColor(color).rgba;
}

/** Text such as 'Hold {slomo}', which keeps up with the bindings and the device in use. */
export function addHint(scene: Phaser.Scene, x: number, y: number, template: string): Text {
  const hint = addText(scene, x, y, '', 'small', theme.color.muted);
  const { controls } = pluginsOf(scene);
  const refresh = (): Text => hint.setText(controls.describe(template));
  controls.events.on('change', refresh);
  return refresh().once(Phaser.GameObjects.Events.DESTROY, () =>
    controls.events.off('change', refresh),
  );
}

/** A round, labelled button. The caller decides what touching it does. */
export function addButton(
  scene: Phaser.Scene,
  x: number,
  y: number,
  radius: number,
  label: string,
  size?: Size,
): Phaser.GameObjects.Container {
  const disc = scene.add
    .circle(0, 0, radius, theme.color.panel)
    .setStrokeStyle(5, theme.color.muted);
  return scene.add
    .container(x, y, [disc, addText(scene, 0, 0, label, size)])
    .setSize(2 * radius, 2 * radius);
}
