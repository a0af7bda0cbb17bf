// What this folder offers to tools that run without Phaser.
export { splitSpeaker, STORY_PREFIX } from './format.ts';
