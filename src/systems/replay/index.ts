export { decodeReplay, MAX_REPLAY_BYTES, refuseOversized } from './decode';
export { downloadReplay, type Replay } from './format';
export { currentRun, Replayer } from './Replayer';
export { closeScreens, watchReplay } from './watch';
