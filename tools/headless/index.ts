/**
 * For playtests. It runs the real game in Node, on a clock that moves only when the test tells it to.
 * @module test
 */
/// <reference types="node" preserve="true" />
export { readReplay, replayFiles } from './check.ts';
export { VirtualDisplay } from './display.ts';
export { bootGame, playBack, playtest, Playtest, type Start } from './playtest.ts';
