// What this folder offers to tools that run without Phaser.
export { shortHash } from './shortHash.ts';
