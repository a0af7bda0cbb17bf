export { Saves } from './Saves';
export { Store, type Migration } from './Store';
