// What this folder offers to tools that run without Phaser.
export { nameOf } from './names.ts';
