// What this folder offers to tools that run without Phaser.
export { decodeReplay, refuseOversized } from './decode.ts';
export { readTape } from './tape.ts';
export { inputsOfVersion1 } from './version1.ts';
export { keep } from './rules.ts'; // for the line that tools/vite/variables.ts adds to a game's files
