export { downloadJson } from './download';
export {
  followLevels,
  levelOfGhost,
  markLevel,
  replaceGhosts,
  underPresentNames,
  type Ghosts,
} from './followLevels';
export { Format, type Data, type Fields, type Migration } from './Format';
export { isObject, isSame } from './json';
export { defineSave, notify, reducedMotion, save, saves, undoKey } from './save';
export { isSpare, SAVED_ELSEWHERE, Saves, spareKind } from './Saves';
export { Store } from './Store';
