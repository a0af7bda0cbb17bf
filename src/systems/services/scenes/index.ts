export {
  closeScreens,
  currentRun,
  expectScene,
  followPlay,
  isUnderScreen,
  paceOfPlay,
  playedRun,
  screens,
} from './scenes';
