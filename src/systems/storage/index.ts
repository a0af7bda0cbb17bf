export { Saves } from './Saves';
export { mainStore, Store, type Migration } from './Store';
