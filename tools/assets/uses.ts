// Which kinds of asset a game has, so that its release can leave out the code for the others.
import type { Plan } from '../../src/systems/kit/levels/index.ts';
import type { Catalog } from './catalog.ts';

/** The dev server's answer, since a file may be added at any time. */
export const USES_ALL = {
  hasAnimations: true,
  hasFonts: true,
  hasBitmapFonts: true,
  hasImageLayers: true,
  hasMapTexts: true,
  hasProps: true,
};

export type Uses = typeof USES_ALL;

export function usesOf({ pack, animations }: Catalog, plans: Plan[]): Uses {
  return {
    hasAnimations: animations.length > 0,
    hasFonts: pack.some(({ type }) => type === 'font'),
    hasBitmapFonts: pack.some(({ image }) => image),
    hasImageLayers: plans.some(({ imageLayers }) => imageLayers.length > 0),
    hasMapTexts: plans.some(({ pictures }) => pictures.some(({ text }) => text)),
    hasProps: plans.some(({ pictures }) => pictures.some(({ outlines }) => outlines)),
  };
}
