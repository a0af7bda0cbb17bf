/**
 * All that a game imports in the browser. Importing it changes nothing until you call `createGame`.
 *
 * Every scene also has `this.actions` ({@link Actions}), `this.audio` ({@link Mixer}) and
 * `this.controls` ({@link Controls}). A fixed-step scene has `this.loop` ({@link Loop}) and
 * `this.replay` ({@link Replayer}) as well.
 * @module tickstart
 */
/// <reference lib="es2023" />
/// <reference lib="dom.iterable" />
/// <reference types="vite/client" />

// engine/ works in a bare Phaser game.
export type { ActionName, SceneKey } from './engine/names';
export { installPatches } from './engine/patches';
export { Accumulator, fixedStep, FixedStepScene, listen, outsideRun } from './engine/loop';
export type {
  FixedStepConfig,
  KeyedScenes,
  Known,
  Loop,
  LoopOptions,
  Run,
  World,
} from './engine/loop';
export { isSameLevel, Replayer, type Recording, type Replay } from './engine/replay';

// services/ is what every game has.
export { gameOptions, type ActionConfig, type Choices, type Config } from './services/settings';
export { currentRun } from './services/scenes';
export { tunable, type TunableNumber } from './services/tuning';
export {
  animation,
  bitmapFont,
  data,
  finishAssets,
  font,
  image,
  level,
  levelNames,
  queueAssets,
} from './services/assets';
export type {
  AnimationKey,
  BitmapFontKey,
  DataKey,
  EffectKey,
  FontKey,
  ImageKey,
  LevelKey,
  MusicKey,
  OneOf,
} from './services/assets';
export {
  asShown,
  formatTime,
  languageName,
  languages,
  t,
  titleOf,
  typeset,
  words,
} from './services/words';
export {
  notify,
  reducedMotion,
  save,
  saves,
  Store,
  LevelStores,
  type Data,
  type Description,
  type Fields,
  type Join,
  type LevelStoreOptions,
  type Migration,
  type Saves,
  type StoreOptions,
} from './services/storage';
export { actionOf, playerOf, rebind, refusal } from './services/input';
export type {
  ActionReader,
  Actions,
  Bindings,
  Controls,
  Device,
  MenuAction,
} from './services/input';
export type { Mixer } from './services/audio';
export {
  addButton,
  addHint,
  addText,
  bitmapLetters,
  Button,
  focusable,
  focusOf,
  Panel,
  ScrollList,
  TextField,
  tooltip,
  type ButtonOptions,
  type Focus,
  type FocusOptions,
  type ListOptions,
  type NineSlice,
  type TextFieldOptions,
  css,
  fit,
  layoutOf,
  Menu,
  onClick,
  outline,
  Overlay,
  paint,
  Screen,
  theme,
  useLayout,
  type MenuColumn,
  type MenuItem,
  type Theme,
} from './services/ui';
export { friendRow, mark, playtestRows, shareRow } from './services/sharing';

// kit/ holds the parts that a game may pick.
export {
  buildLevel,
  buildLevelFrom,
  canSee,
  dropThrough,
  isSolid,
  playerStart,
  preloadLevel,
  spawnEntities,
  tilesTouching,
  useLevelBounds,
} from './kit/levels';
export type { EntityTable, Level, LevelObject, Point, TileRows } from './kit/levels';
export { chase, findPath, type PathOptions } from './kit/paths';
export {
  bestMs,
  caption,
  CompleteScene,
  EndingScene,
  Entity,
  isUnlocked,
  levelAfter,
  levels,
  LevelsScene,
  levelTitle,
  nextUnfinished,
  PlayScene,
  type Result,
} from './kit/play';
export { Door, RoomScene, sortByFeet, Trigger, type Carrier, type Destination } from './kit/rooms';
export {
  burst,
  fadeIn,
  fadeOut,
  fadeTo,
  flash,
  floatText,
  shake,
  squash,
  tween,
  wait,
} from './kit/effects';
export type {
  BurstOptions,
  FadeOptions,
  FlashOptions,
  FloatTextOptions,
  ShakeOptions,
  SquashOptions,
} from './kit/effects';
export { Ghosts, type GhostOptions } from './kit/ghosts';
export { Journey, type JourneyOptions } from './kit/journey';
export {
  DialogueScene,
  say,
  talk,
  type Line,
  type SayOptions,
  type StoryKey,
  type TalkOptions,
} from './kit/dialogue';

// app/ puts one game together.
export { progressRows } from './app/progress';
export { gameSpeedRow } from './app/speed';
export { ControlsScene, CreditsScene, PauseScene, SettingsScene } from './app/screens';
export { addLoadingBar, createGame, leaveBoot, type Parts } from './app/game';
