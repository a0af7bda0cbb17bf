// What the build works out about a map, so that the game need not. Lengths are in the map's pixels.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Plain values, except that a reference to an object is `{ $object: id }`. */
export type Values = Record<string, unknown>;

/** Where cells lie: a step along a row, a step down a column, and the shift of every other one. */
export interface Grid {
  across: Point;
  down: Point;
  stagger: Point;
  /** Which way drawing goes on each axis, 1 or -1. */
  order: Point;
  /** The farthest that a tile's picture reaches from its cell. */
  reach: number;
}

/** A layer's look, with that of its groups folded in. */
export interface Look {
  depth: number;
  alpha: number;
  tint: number;
  visible: boolean;
  parallax: Point;
}

/** Placed by the top left corner of its first cell. */
export interface PlannedTiles extends Look, Point {
  /** Which rows or columns a staggered grid shifts: 1 for odd, 0 for even. */
  shifted: number;
  /** Set when the layer overrules its tiles. */
  solid?: boolean;
  /** Tiles turned by sixths on a hexagonal map, which Phaser's parser cannot read. */
  turned: [column: number, row: number, angle: number, flipX: boolean, flipY: boolean][];
}

/** Placed by its top left corner. */
export interface PlannedImage extends Look, Box {
  image: string;
  repeatX: boolean;
  repeatY: boolean;
}

/** Placed by its centre. */
export interface PlannedObject extends Box {
  id: number;
  name: string;
  type: string;
  shape: 'rectangle' | 'ellipse' | 'point' | 'polygon' | 'polyline' | 'tile' | 'text';
  angle: number;
  points: Point[];
  depth: number;
  properties: Values;
}

/** The picture of a tile object or a text object. */
export interface PlannedPicture extends Look {
  /** An index into the plan's objects. */
  object: number;
  tile?: { gid: number; flipX: boolean; flipY: boolean };
  text?: { text: string; font: string; size: number; color: string; wrap: boolean; align: string };
  /** Where text sits in its box, from 0 to 1 on each axis. */
  anchor?: Point;
}

export interface Plan {
  hash: string;
  bounds: Box;
  background?: string;
  parallaxOrigin: Point;
  /** A cell with room to stand, near the middle. */
  freeSpot: Point;
  grid: Grid;
  properties: Values;
  /** Every image to fetch, and how it is cut. */
  sheets: Record<
    string,
    { frameWidth: number; frameHeight: number; margin: number; spacing: number }
  >;
  solidTiles: number[];
  animations: Record<number, { gid: number; ms: number }[]>;
  /** In the order of Phaser's `Tilemap.layers`. */
  tileLayers: PlannedTiles[];
  imageLayers: PlannedImage[];
  objects: PlannedObject[];
  /** In drawing order. */
  pictures: PlannedPicture[];
}

/** The parts of a built level that are read here. The rest is for Phaser's parser. */
export interface LevelFile {
  tilesets: { image: string; tileoffset: Point }[];
  plan: Plan;
}
