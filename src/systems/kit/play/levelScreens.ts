// These are fetched apart from the first script: see lateScreen.
export { CompleteScene } from './CompleteScene';
export { EndingScene } from './EndingScene';
export { LevelsScene } from './LevelsScene';
