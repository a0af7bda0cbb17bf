// What this folder offers to tools that run without Phaser.
export { driverOf, runOf } from './driverOf.ts';
