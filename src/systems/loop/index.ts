export { Accumulator } from './Accumulator';
export { FixedStepScene, type FixedStepConfig } from './FixedStepScene';
export { isLeaving } from './leaving';
export { BEGIN, JOIN, Loop, type LoopOptions, type Order } from './Loop';
export { Run, type Recorder } from './Run';
export { listen } from './listen';
export type { KeyedScenes, Known } from './sceneKeys';
