export { progressRows } from './progressRows';
