export { Accumulator } from './Accumulator';
export { fixedStep, FixedStepScene, type FixedStepConfig, type World } from './FixedStepScene';
export {
  aroundSetUp,
  dropOperations,
  matterWorld,
  queuedOperations,
  setProcessing,
  type Camera,
} from './internals';
export { isLeaving } from './leaving';
export { listen } from './listen';
export { BEGIN, JOIN, Loop, type LoopOptions, type Order } from './Loop';
export { justCarriedOut } from './operations';
export { Run, type Recorder } from './Run';
export { RunTime } from './RunTime';
export type { KeyedScenes, Known } from './sceneKeys';
