export { useLevelBounds } from './bounds';
export { buildLevel } from './build';
export { dropThrough } from './collide';
export { buildLevelFrom, type TileRows } from './generated';
export { tilesTouching } from './shapes';
export { canSee, isSolid } from './solids';
export { playerStart, spawnEntities, type EntityTable } from './spawn';
export type { Level, LevelObject } from './level';
export { preloadLevel } from './load';
