export { Accumulator } from './Accumulator';
export { fixedStep, FixedStepScene, type FixedStepConfig } from './FixedStepScene';
export { isLeaving } from './leaving';
export { BEGIN, JOIN, Loop, type LoopOptions, type Order } from './Loop';
export { Run, type Recorder } from './Run';
export { RunTime } from './RunTime';
export { listen } from './listen';
export type { KeyedScenes, Known } from './sceneKeys';
