export { Accumulator } from './Accumulator';
export { FixedStepScene, type FixedStepConfig } from './FixedStepScene';
export { isLeaving } from './leaving';
export { Loop, type LoopOptions } from './Loop';
export { listen } from './listen';
export type { KeyedScenes, Known, SceneKey } from './sceneKeys';
