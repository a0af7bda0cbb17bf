export { decodeReplay, refuseOversized } from './decode';
export { downloadReplay, type Recording, type Replay } from './format';
export { passive } from './devices/Pointers';
export { host } from './host';
export { Replayer } from './Replayer';
export { isEcho, isReplayRunning } from './echoes';
export { sessionInside, type Channel, type Session } from './Session';
export { watchReplay } from './watch';
export { isSameLevel } from './levelVersion';
