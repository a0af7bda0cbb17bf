// The one door: every change that Tickstart makes to Phaser or the page, and every use of a private
// part of Phaser, is in this folder. The tests in tests/engine/patches fail if a new Phaser moves one.
export { lightenSprites, offerReadyMade } from './animations';
export { runTileCallback, takeOverTileColliders, type Collidable } from './arcade';
export { answerForCache } from './cache';
export { followTarget, setFollowTarget, updateView } from './cameras';
export {
  fitToPresentSize,
  keepCanvasSize,
  pixelsOf,
  scaleCanvas,
  scaleWebGL,
  setPixels,
  snapshotAtGameSize,
} from './canvas';
export { aroundEvents, emitters, eventsOf } from './emitters';
export { engine } from './engine';
export { objectFade, plainFade, type Faded, type FadeKind } from './fades';
export { answerForLoop, divertStepListeners, STEP_EVENTS } from './gameLoop';
export { padEvents, replacePads } from './gamepads';
export { hooks, STREAMS, type Listener, type OwnTime, type Stream } from './hooks';
export { answerForManager, givePointers, makeStandIn, useStandIn } from './inputManager';
export { installPatches } from './install';
export { feedKeyboard, lastKeyEvent } from './keyboard';
export { KeyLatch } from './KeyLatch';
export { beginSamples, useLateSamples } from './lateSounds';
export { catchFailure, loadFrom, loadOverKey } from './loader';
export { isMatterBody, matterWorld } from './matter';
export { watchNewKeys, watchNewScenes } from './newKeys';
export {
  answerHitTests,
  aroundCursorUpdates,
  deliverPointer,
  divertPointers,
  hideFromPointers,
  inputOf,
  interactiveObjects,
  isHiddenFromPointers,
  keepOnlyTouches,
  movePointer,
  POINTER_METHODS,
  pollInput,
  pollKeysAndPads,
  replaceTimes,
  sortByDisplayList,
  withChildren,
  type InputPlugin,
} from './pointers';
export {
  ANGLE,
  cameraPose,
  FRESH,
  guardedPose,
  hasPose,
  liveParticles,
  matterPose,
  objectPose,
  particlePose,
  SCALE_X,
  SCALE_Y,
  tilePose,
  X,
  Y,
  type PoseKind,
  type Transformed,
  type TurnedCamera,
} from './poses';
export { generatorState } from './random';
export { watchRegistry } from './registry';
export { stockOf } from './scenePlugins';
export {
  alsoPreload,
  aroundSetUp,
  dropOperations,
  pauseInSecret,
  pendingScenes,
  putOffOrders,
  queuedOperations,
  queueRemoval,
  replaceQueue,
  restartFrames,
  runOperation,
  setProcessing,
  STATUS_ORDERS,
  takeOverScene,
  type Operation,
  type Renderer,
  type StatusOrder,
  type StockCalls,
} from './scenes';
export { sharpenText } from './sharpText';
export { dropTransition, stepTransition, useSimulationTime } from './simulationTime';
export { answerIsPlaying, inSilence, onNewSound, routeSounds } from './sounds';
export { unwatched } from './storage';
export { stretchPicture } from './stretch';
export { announceWraps, TELEPORT } from './teleports';
export { paintLettersWith, useScript } from './text';
export { aliasTexture, allowRepeatedKeys, replaceMissingTexture, watchPainting } from './textures';
export { EMPTY_TILE, newTile, setTilesetImage, watchCollisionEdits, watchEdits } from './tilemaps';
