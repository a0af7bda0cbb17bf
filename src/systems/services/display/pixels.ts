import Phaser from 'phaser';
import {
  engine,
  fitToPresentSize,
  keepCanvasSize,
  pixelsOf,
  scaleCanvas,
  scaleWebGL,
  setPixels,
  sharpenText,
  snapshotAtGameSize,
} from '../../engine/patches';

/**
 * The `display` option of `createGame`.
 *
 * Under the default scale mode, `FIT`, the canvas element has as many pixels as the window and its
 * pixel ratio call for, in WebGL and in Canvas. Any other scale mode is left to Phaser, and these
 * options then do nothing. In a small window, the picture is still drawn at half of `CANVAS`, since
 * art would turn jagged at less.
 *
 * `gl_FragCoord` is in the pixels of `CANVAS`, so a shader needs no change. So are
 * `game.canvas.width` and `height`. For the pixels that the element really has, read its attributes.
 */
export interface PixelOptions {
  /**
   * Set it to true to draw everything on whole pixels of the game. Each of those then covers a
   * whole number of the display's pixels.
   */
  snap?: boolean;
  /** The most pixels that a frame may have. The default is 3840 × 2160. */
  maxPixels?: number;
}

// Smooth art that is shrunk further than this in one step turns jagged. The browser does the rest.
const LEAST_DENSITY = 0.5;

/** Call in `preBoot`. The picture gets the display's own pixels, while play keeps its one size. */
export function drawAtDisplayPixels(game: Phaser.Game, options: PixelOptions = {}): void {
  game.events.once(Phaser.Core.Events.BOOT, () => {
    const { renderer, scale, config } = game;
    fitToPresentSize(scale);
    if (renderer && 'gl' in renderer) engine.prepare?.(renderer);
    if (!renderer || scale.scaleMode !== Phaser.Scale.FIT) return; // any other mode is left to Phaser
    if ('gl' in renderer) scaleWebGL(renderer);
    else scaleCanvas(renderer);
    keepCanvasSize(game.canvas);
    snapshotAtGameSize(renderer);
    sharpenText();

    // Just before the draw, since a canvas that changes size goes blank.
    game.events.on(Phaser.Core.Events.POST_STEP, () => {
      const { snap = false, maxPixels = 3840 * 2160 } = options;
      const hardEdged = config.pixelArt || snap;
      if (snap) showAtWholeScale(scale);
      sizeBuffer(game, hardEdged, maxPixels);
      if (!hardEdged) return;
      for (const { sys } of game.scene.scenes) {
        for (const camera of sys.cameras.cameras) camera.roundPixels = snap;
      }
    });
  });
}

function showAtWholeScale(scale: Phaser.Scale.ScaleManager): void {
  const { width, height, parentSize, displaySize } = scale;
  const room = Math.min(parentSize.width / width, parentSize.height / height) * devicePixelRatio;
  const zoom = (Math.floor(room) || 1) / devicePixelRatio;
  if (displaySize.maxWidth === width * zoom) return;
  displaySize.setMax(width * zoom, height * zoom);
  scale.refresh();
}

function sizeBuffer({ canvas, scale }: Phaser.Game, hardEdged: boolean, maxPixels: number): void {
  const shown = (scale.displaySize.width * devicePixelRatio) / scale.width;
  const most = Math.sqrt(maxPixels / (scale.width * scale.height));
  // At a fraction, hard-edged pixels would differ in width and crawl. So draw the next size up.
  const density = hardEdged
    ? Math.max(Math.min(Math.ceil(shown - 0.01), Math.floor(most)), 1)
    : Math.min(Math.max(shown, LEAST_DENSITY), most);
  if (hardEdged) canvas.style.imageRendering = density > shown + 0.01 ? 'auto' : 'pixelated';
  for (const side of ['width', 'height'] as const) {
    const pixels = Math.round(scale[side] * density);
    if (pixelsOf(canvas, side) !== pixels) setPixels(canvas, side, pixels);
  }
}
