export { CompleteScene, type Result } from './CompleteScene';
export { EndingScene } from './EndingScene';
export { Entity } from './Entity';
export { LevelsScene } from './LevelsScene';
export { PlayScene } from './PlayScene';
export {
  bestMs,
  caption,
  isUnlocked,
  levelAfter,
  levelOf,
  levels,
  levelTitle,
  nextUnfinished,
} from './progress';
