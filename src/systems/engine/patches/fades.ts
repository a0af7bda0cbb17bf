// Where things keep their alpha and tint. Phaser's setter of `alpha` would also hide an object at 0.

export interface Faded {
  _alpha?: number;
  tintTopLeft?: number;
  alpha?: number;
  tint?: number;
}

export interface FadeKind {
  alphaOf(item: Faded): number;
  tintOf(item: Faded): number;
  /** The fields from which the renderer reads the alpha, and those from which it reads the tint. */
  alphaFields: string[];
  tintFields: string[];
}

/** A game object or a camera. */
export const objectFade: FadeKind = {
  alphaOf: (item) => item._alpha ?? 1,
  tintOf: (item) => item.tintTopLeft ?? 0,
  alphaFields: ['_alpha', '_alphaTL', '_alphaTR', '_alphaBL', '_alphaBR'],
  tintFields: ['tintTopLeft', 'tintTopRight', 'tintBottomLeft', 'tintBottomRight'],
};

/** A particle, or a camera's fade or flash. */
export const plainFade: FadeKind = {
  alphaOf: (item) => item.alpha ?? 1,
  tintOf: (item) => item.tint ?? 0,
  alphaFields: ['alpha'],
  tintFields: ['tint'],
};
