// What this folder offers to tools that run without Phaser.
export { installPortableMath } from './install.ts';
