export {
  closeScreens,
  currentRun,
  expectScene,
  followPlay,
  isUnderScreen,
  paceOfPlay,
  playedRun,
  screens,
  timesMenuOpened,
} from './scenes';
