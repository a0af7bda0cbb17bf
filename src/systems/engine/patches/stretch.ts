// Phaser's setters of scale and position also change a Matter body. These fields only change the picture.

interface Drawn {
  _scaleX: number;
  _scaleY: number;
  _displayOriginY?: number;
  height: number;
}

/** Multiplies the scale that an object is drawn at, and returns a function that undoes that. */
export function stretchPicture(
  object: object,
  x: number,
  y: number,
  keepsFeet: boolean,
): () => void {
  const drawn = object as Drawn;
  const { _scaleX, _scaleY, _displayOriginY, height } = drawn;
  const movesOrigin = keepsFeet && _displayOriginY !== undefined;
  drawn._scaleX *= x;
  drawn._scaleY *= y;
  if (movesOrigin) drawn._displayOriginY = height - (height - _displayOriginY) / y;
  return () => Object.assign(drawn, { _scaleX, _scaleY }, movesOrigin && { _displayOriginY });
}
