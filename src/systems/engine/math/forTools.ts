// What this folder offers to tools that run without Phaser.
export { installPortableMath } from './install.ts';
export { exp, log, pow } from './powers.ts';
export { sin } from './trigonometry.ts';
