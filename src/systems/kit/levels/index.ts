export { useLevelBounds } from './bounds';
export { buildLevel } from './build';
export { dropThrough } from './collide';
export { buildLevelFrom, type TileRows } from './generated';
export type { Level, LevelObject } from './level';
export { levelKey, preloadLevel } from './load';
export type { Outline } from './outlines';
export { indexIn } from './parse';
export type {
  Box,
  Grid,
  Look,
  Neighbour,
  Plan,
  PlannedImage,
  PlannedObject,
  PlannedPicture,
  PlannedTiles,
  Point,
  Values,
} from './plan';
export { firstCells } from './rows';
export { corners, Shapes, tilesTouching } from './shapes';
export { canSee, isClear, isSolid, measure, SLACK, sweeps, type Size, type Spot } from './solids';
export { playerStart, spawnEntities, type EntityTable, type Spawned } from './spawn';
export { plainName } from './tags';
