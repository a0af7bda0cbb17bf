export { useLevelBounds } from './bounds';
export { buildLevel } from './build';
export { playerStart, spawnEntities, type EntityTable } from './spawn';
export type { Level, LevelObject } from './level';
export { preloadLevel } from './load';
