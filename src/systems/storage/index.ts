export { markLevel } from './followLevels';
export type { Migration } from './Format';
export { notify, reducedMotion, save, saves } from './save';
export { SAVED_ELSEWHERE, Saves } from './Saves';
export { Store } from './Store';
