// All that a game imports in the browser. Importing it changes nothing: `createGame` does that.
/// <reference lib="es2023" />
/// <reference lib="dom.iterable" />
/// <reference types="vite/client" />
export { createGame } from './game/createGame';
export { addLoadingBar, leaveBoot } from './game/boot';
export { gameOptions, type Choices, type Config, type Parts } from './game/options';
export type { ActionName, SceneKey, World } from './game/types';

export * from './assets';
export * from './audio';
export * from './dialogue';
export * from './input';
export * from './levels';
export * from './paths';
export * from './rooms';
export * from './storage';
export * from './ui';
export * from './words';
export { startDevTools } from './debug';
export { Accumulator, fixedStep, FixedStepScene, isLeaving, listen, Loop, Run } from './loop';
export type { FixedStepConfig, KeyedScenes, Known, LoopOptions } from './loop';
export { installPatches } from './patches';
export { decodeReplay, downloadReplay, isReplayRunning, Replayer, watchReplay } from './replay';
export { isSameLevel } from './replay';
export type { Recording, Replay } from './replay';
export { closeScreens, currentRun, playedRun, pluginsOf } from './scenes';

export { Journey } from './journey/Journey';
export { Entity, type Point } from './play/Entity';
export { PlayScene } from './play/PlayScene';
export * from './play/progress';
export { CompleteScene, type Result } from './screens/CompleteScene';
export { ControlsScene } from './screens/ControlsScene';
export { CreditsScene } from './screens/CreditsScene';
export { EndingScene } from './screens/EndingScene';
export { LevelsScene } from './screens/LevelsScene';
export { PauseScene } from './screens/PauseScene';
export { SettingsScene } from './screens/SettingsScene';
