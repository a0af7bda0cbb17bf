export { Accumulator } from './Accumulator';
export { FixedStepScene, type FixedStepConfig } from './FixedStepScene';
export { Loop, type LoopOptions } from './Loop';
