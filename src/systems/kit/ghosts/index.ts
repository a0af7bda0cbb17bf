export { Ghosts, type GhostOptions } from './Ghosts';
