// What the build works out about a map, so that the game need not. Lengths are in the map's pixels.

/** A place, or a distance along each axis. */
export interface Point {
  /** How far it is to the right. */
  x: number;
  /** How far it is down. */
  y: number;
}

/** A rectangle. `x` and `y` are its top left corner, unless its own type says otherwise. */
export interface Box extends Point {
  /** Its size from left to right. */
  width: number;
  /** Its size from top to bottom. */
  height: number;
}

/** Plain values, except for a reference, `{ $object: id }`, and a place, `{ $point: { x, y } }`. */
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

/** What a tileset says of one tile. */
export interface PlannedTile {
  /** Its class. */
  type: string;
  /** Its own, over its class's defaults. */
  properties: Values;
  /** Set only by a property. Without one, a tile with a collision shape is in `solidTiles`. */
  solid?: boolean;
  /** Convex outlines, clockwise on screen, from its cell's top left corner. None: the whole cell. */
  shapes: Point[][];
  /** Where its picture lies, from the same corner. A flip mirrors the shapes within this. */
  box: Box;
}

/** Placed by the top left corner of its first cell. */
export interface PlannedTiles extends Look, Point {
  /** Which rows or columns a staggered grid shifts: 1 for odd, 0 for even. */
  shifted: number;
  /** Set when the layer overrules its tiles. */
  solid?: boolean;
  /** Tiles turned by sixths on a hexagonal map, which Phaser's parser cannot read. */
  turned: [column: number, row: number, angle: number, flipX: boolean, flipY: boolean][];
  /** Its own, over its groups'. */
  properties: Values;
  /** The side of its square cells, where they are not the map's. */
  cell?: number;
  /** How much larger than its cells it is drawn. */
  stretch?: Point;
  /** Tiles that are drawn off their cell or see-through. */
  nudged?: [column: number, row: number, x: number, y: number, alpha: number][];
}

/** Placed by its top left corner. */
export interface PlannedImage extends Look, Box {
  image: string;
  repeatX: boolean;
  repeatY: boolean;
  /** How much larger than `width` and `height` it is drawn. */
  stretch: Point;
}

/** Placed by its centre. */
export interface PlannedObject extends Box {
  /** How far to the right its centre is. */
  x: number;
  /** How far down its centre is. */
  y: number;
  /** A number that no other object of its level has. In Tiled, it is the object's ID. */
  id: number;
  /** Its name in Tiled, which may be empty. In LDtk, it is the entity's `iid`. */
  name: string;
  /** Its class, or an empty string. A tile object with no class of its own has its tile's. */
  type: string;
  /** The kind of object that was drawn in the editor. */
  shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'tile' | 'text';
  /** How far it is turned clockwise about its centre, in degrees. */
  angle: number;
  /** The corners of a polygon or a polyline, as places in the level. Other shapes have none. */
  points: Point[];
  /**
   * The depth of its layer. Whatever an entity's constructor adds to the scene gets this depth,
   * unless you set another.
   */
  depth: number;
  properties: Values;
}

/** The picture of a tile object or a text object, by its centre. It may not fill its object. */
export interface PlannedPicture extends Look, Box {
  /** An index into the plan's objects. */
  object: number;
  tile?: { gid: number; flipX: boolean; flipY: boolean };
  /** Where it blocks: convex outlines, on the map. */
  outlines?: Point[][];
  text?: {
    text: string;
    font: string;
    size: number;
    color: string;
    wrap: boolean;
    align: string;
    style: string;
  };
  /** Where text sits in its box, from 0 to 1 on each axis. */
  anchor?: Point;
}

/** A level that adjoins this one in its world. The box is its bounds, as seen from this level. */
export interface Neighbour extends Box {
  /** The other level's name. */
  name: string;
  /**
   * Where it lies: a point of the compass such as `'n'` or `'se'`, or `'o'` if the two overlap. In
   * LDtk, `'<'` is a lower depth and `'>'` a higher one.
   */
  side: string;
  /**
   * This is true if the two maps are less than a tile apart in their world. The box has that gap
   * closed.
   */
  isBridged?: boolean;
}

export interface Plan {
  /** The editor that the level was made in. */
  editor: 'Tiled' | 'LDtk';
  hash: string;
  /** Of what `hash` leaves out, such as tiles' outlines and layers' properties. */
  detailHash: string;
  /** Like `hash`, less where its doors lead, by which a save knows a room that is renamed along with others. */
  shapeHash: string;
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
  /** By gid, the tiles that have a class, properties or collision shapes. */
  tiles: Record<number, PlannedTile>;
  animations: Record<number, { gid: number; ms: number }[]>;
  /** In the order of Phaser's `Tilemap.layers`. */
  tileLayers: PlannedTiles[];
  imageLayers: PlannedImage[];
  objects: PlannedObject[];
  /** In drawing order. */
  pictures: PlannedPicture[];
  neighbours: Neighbour[];
  /** Where each door leads, by the `id` of its object. */
  doors: Record<
    number,
    {
      /** The name of the level that the door leads to. */
      level: string;
      /**
       * The `id` of the object where the player arrives. With none, they arrive at that level's start.
       */
      place?: number;
    }
  >;
}

/** The parts of a built level that are read here. The rest is for Phaser's parser. */
export interface LevelFile {
  tilesets: { image: string; tileoffset: Point }[];
  plan: Plan;
}
