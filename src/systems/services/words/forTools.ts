// What this folder offers to tools that run without Phaser.
export { isLanguageCode, languageName } from './codes.ts';
export { titleOf } from './titles.ts';
export { formatTime } from './time.ts';
