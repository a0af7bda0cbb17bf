// What this folder offers to tools that run without Phaser.
export { isFlag, splitSpeaker, STORY_PREFIX, wordsOfChoice } from './format.ts';
export { splitKnotKey, underNewName } from './renames.ts';
