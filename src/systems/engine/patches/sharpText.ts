// A Text is drawn from a copy made at the density that it is shown at. Its own canvas and frame stay
// as they are, because play can read them: a physics body takes its size from the frame.
import Phaser from 'phaser';
import { pixelsOf } from './canvas';
import { engine, type Drawing } from './engine';
import { hooks } from './hooks';

type Text = Phaser.GameObjects.Text;
type Copy = Text & { isFresh?: boolean };

// Every graphics card takes a texture 4096 long, and a resolution is rounded up by less than √2.
const LONGEST_SIDE = 4096 / Math.SQRT2;

/**
 * Each Text's copies, by their resolution, since two cameras may show one text at different sizes.
 */
const copies = new WeakMap<Text, Map<number, Copy>>();

export function sharpenText(): void {
  hooks.textChanged = (text) => copies.get(text)?.forEach((copy) => (copy.isFresh = false));
  hooks.drawText = (draw, renderer, text, target, container) => {
    const { camera, isOffscreen } =
      'gl' in renderer
        ? engine.drawingOf(renderer, text, target)
        : {
            camera: target as Drawing['camera'],
            isOffscreen: renderer.currentContext !== renderer.gameContext,
          };
    const { frame, style } = text;
    const own = style.resolution;
    const density = pixelsOf(renderer.game.canvas, 'width') / renderer.width;
    const shown = density * camera.zoom * Math.abs(text.scaleY) * (container?.scaleY ?? 1);
    const least = style.backgroundColor ? 1 : 0; // below 1, Phaser fills only a corner
    const most = LONGEST_SIDE / Math.max(text.width, text.height);
    const wanted = Math.max(Math.min(shown, most), least);
    // In steps of √2, so that a tween of its size does not paint it anew in every frame.
    const resolution = Math.pow(2, Math.floor(2 * Math.log2(wanted) + 0.9) / 2);
    // Effects and render textures have the game's pixels.
    if (resolution > 0 && resolution !== own && !isOffscreen && canCopy(text)) {
      text.frame = copyOf(text, resolution).frame;
      style.resolution = resolution;
    }
    draw();
    text.frame = frame;
    style.resolution = own;
  };
}

/** A cropped or `rtl` Text cannot be copied, since Phaser ignores the resolution for those. */
function canCopy(text: Text): boolean {
  const isBitmap = Object.hasOwn(text.context, 'fillText'); // see paintLettersWith
  return !isBitmap && !text.isCropped && !text.style.rtl;
}

function copyOf(text: Text, resolution: number): Copy {
  const made = copies.get(text) ?? new Map<number, Copy>();
  const copy = made.get(resolution) ?? blankCopy(text, resolution);
  copies.set(text, made.set(resolution, copy));
  if (copy.isFresh) return copy;

  // A canvas scales all but its shadows.
  for (const size of ['shadowOffsetX', 'shadowOffsetY', 'shadowBlur'] as const) {
    copy.style[size] = (text.style[size] * resolution) / text.style.resolution;
  }
  copy.updateText().texture.setFilter(Phaser.Textures.FilterMode.LINEAR);
  copy.isFresh = true;
  return copy;
}

/**
 * Makes a copy that inherits the Text's words and style, and has its own canvas to paint them on.
 */
function blankCopy(text: Text, resolution: number): Copy {
  const canvas = document.createElement('canvas');
  const texture = text.texture.manager.addCanvas('', canvas, true)!;
  texture.source[0].resolution = resolution;
  text.once(Phaser.GameObjects.Events.DESTROY, () => texture.destroy());
  return Object.assign(Object.create(text), {
    canvas,
    texture,
    context: texture.context,
    frame: texture.get(),
    style: Object.assign(Object.create(text.style), { resolution }),
    input: null,
  });
}
