import { look, type Look } from '../look';
import { gridOf, keepOnGrid } from './grid';
import { addPixelText, letterPixels, PIXEL_FONT } from './letters';
import { addArrow, addDisc, fillBox, strokeBox } from './shapes';
import { themeWith } from './theme';

/** Has the screens drawn on the art's own pixels. The build calls it for a game with `PIXEL_ART`. */
export function usePixelLook(): void {
  const smooth = { ...look };
  const pixelLook: Look = {
    themeWith,
    gridOf,
    labelShare: 0.9,
    framesMenus: true,
    scaleFor(object, most) {
      const squares = (letterPixels.get(object)?.() ?? 1) / gridOf(object.scene);
      const whole = Math.floor(most * squares + 1e-6);
      const hasPixels = letterPixels.has(object) || object.type !== 'Text';
      return hasPixels && whole > 0 ? whole / squares : most;
    },
    fillBox,
    strokeBox,
    // A typeface of the game's own has no grid that we know of.
    addText: (scene, x, y, style) =>
      (style.fontFamily === PIXEL_FONT ? addPixelText : smooth.addText)(scene, x, y, style),
    addDisc,
    addArrow,
    adopt: keepOnGrid,
  };
  Object.assign(look, pixelLook);
}
