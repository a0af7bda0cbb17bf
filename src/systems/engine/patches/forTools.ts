// What this folder offers to tools that run without Phaser.
export { followTarget } from './cameras.ts';
export { expectTested } from './tested.ts';
export { wrap } from './wrap.ts';
