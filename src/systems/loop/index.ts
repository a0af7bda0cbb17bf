export { Accumulator } from './Accumulator';
export { FixedStepScene, type FixedStepConfig } from './FixedStepScene';
export { isLeaving } from './leaving';
export { Loop, type LoopOptions } from './Loop';
