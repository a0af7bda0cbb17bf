export type { Migration } from './Format';
export { notify, reducedMotion, save, saves } from './save';
export { Saves } from './Saves';
export { Store } from './Store';
