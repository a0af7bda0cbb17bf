// What this folder offers to tools that run without Phaser.
export { findFreeCell } from './free-spot.ts';
export { blocksByShape, plainName } from './tags.ts';
