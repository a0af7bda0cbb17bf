// What this folder offers to tools that run without Phaser.
export { expectTested } from './tested.ts';
