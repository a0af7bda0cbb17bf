export { engine, type Drawing } from './engine';
export { hooks, STREAMS, wrap, type Listener, type OwnTime, type Stream } from './hooks';
export { installPatches } from './install';
export { announceTeleport, emitters, TELEPORT } from './phaser';
export { unwatched } from './storage';
