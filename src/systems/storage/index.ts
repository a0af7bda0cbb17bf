export type { Migration } from './Format';
export { Saves } from './Saves';
export { mainStore, notify, Store } from './Store';
