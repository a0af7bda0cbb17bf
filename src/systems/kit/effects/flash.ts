import Phaser from 'phaser';
import { cover } from './cover';
import { Show } from './Show';
import { wantsCalm } from './wantsCalm';
import { Silhouettes } from './Silhouettes';

/** How a thing flashes. */
export interface FlashOptions {
  /** The default is white, 0xffffff. */
  color?: number;
  /** How long the colour takes to fade. The default is 150. */
  ms?: number;
}

type GameObject = Phaser.GameObjects.GameObject;
type Picture = Phaser.GameObjects.Image;

const { Container, Image, Shape } = Phaser.GameObjects;

// A whole screen of solid colour would hide play, and is hard on the eyes.
const SCREEN_ALPHA = 0.6;

/**
 * Fills a sprite, an image, a text, a shape or all of a container with a colour, which then fades.
 * Given a scene, it flashes the whole view, unless the player has chosen Reduced motion.
 */
export function flash(
  target: GameObject | Phaser.Scene,
  { color = 0xffffff, ms = 150 }: FlashOptions = {},
): void {
  if (target instanceof Phaser.Scene) {
    const alphaAt = (progress: number): number => (wantsCalm() ? 0 : SCREEN_ALPHA * (1 - progress));
    return Show.play(target, cover(color, ms, alphaAt), flash);
  }

  if (!target.scene) return; // it is destroyed
  const overlays: Picture[] = [];
  const silhouettes = new Silhouettes(color);
  const draw = (progress: number, show: Show): void => {
    const strength = 1 - progress * progress;
    partsOf(target).forEach((part, n) => {
      if (part instanceof Shape) return recolor(part, color, strength, show);
      if (!('frame' in part)) return;
      overlays[n] ??= new Image(show.scene, 0, 0, '__DEFAULT');
      overlays[n].setTexture(silhouettes.of(part as Picture));
      show.add(layOver(overlays[n], part as Picture, strength), part);
    });
  };
  const end = (): void => {
    for (const overlay of overlays) overlay?.destroy();
    silhouettes.end();
  };
  Show.play(target.scene, { ms, draw, end });
}

function partsOf(object: GameObject): GameObject[] {
  if (!object.scene || !(object.displayList || object.parentContainer)) return [];
  return object instanceof Container ? object.list.flatMap(partsOf) : [object];
}

function recolor(
  shape: Phaser.GameObjects.Shape,
  color: number,
  strength: number,
  show: Show,
): void {
  const { Color } = Phaser.Display;
  const { fillColor } = shape;
  const [from, to] = [fillColor, color].map((it) => Color.IntegerToColor(it));
  const { r, g, b } = Color.Interpolate.ColorWithColor(from, to, 1, strength);
  shape.fillColor = Color.GetColor(r, g, b);
  show.afterDraw(() => (shape.fillColor = fillColor));
}

function layOver(overlay: Picture, picture: Picture, strength: number): Picture {
  const { x, y, rotation, flipX, flipY, visible, cameraFilter } = picture;
  return Object.assign(overlay, { x, y, rotation, flipX, flipY, visible, cameraFilter })
    .setDisplaySize(picture.width * picture.scaleX, picture.height * picture.scaleY)
    .setOrigin(picture.displayOriginX / picture.width, picture.displayOriginY / picture.height)
    .setScrollFactor(picture.scrollFactorX, picture.scrollFactorY)
    .setAlpha(picture.alpha * strength);
}
