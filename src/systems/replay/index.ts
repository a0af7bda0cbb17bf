export { decodeReplay, refuseOversized } from './decode';
export { downloadReplay, type Replay } from './format';
export { Replayer } from './Replayer';
export { watchReplay } from './watch';
