export {
  closeScreens,
  currentRun,
  expectScene,
  followPlay,
  isUnderScreen,
  leavePlay,
  listedScenes,
  paceOfPlay,
  playedRun,
  screens,
  timesMenuOpened,
} from './scenes';
