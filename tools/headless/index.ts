// 'tickstart/test': the real game in Node, on a clock that moves only when told to.
/// <reference types="node" preserve="true" />
export { readReplay, replayFiles } from './check.ts';
export { VirtualDisplay } from './display.ts';
export { bootGame, playBack, playtest, Playtest, type Start } from './playtest.ts';
