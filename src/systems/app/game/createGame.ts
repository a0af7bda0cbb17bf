import Phaser from 'phaser';
import { FixedStepScene } from '../../engine/loop';
import { serveLoaders } from '../../services/assets';
import { listedScenes } from '../../services/scenes';
import {
  gameOptions,
  useOptions,
  type ActionConfig,
  type Choices,
  type Config,
} from '../../services/settings';
import { defineSave, type Fields } from '../../services/storage';
import { Overlay, useTheme } from '../../services/ui';
import { showFaults } from '../faults';
import { laterScreens, PauseScene } from '../screens';
import type { Parts, SceneTable } from './parts';
import { phaserConfig } from './phaserConfig';

/** The keys of the stock screens that a scene brings with it, as `PlayScene` brings `Levels`. */
type Brought<Scene> = Scene extends { screens: infer Table } ? keyof Table : never;
type StockKey = 'Pause' | 'Settings' | 'Controls' | 'Credits' | 'Overlay';
/** The key of any scene of a game: one of its own, or a stock screen. */
type KeyIn<Scenes> = string & (keyof Scenes | Brought<Scenes[keyof Scenes]> | StockKey);
/** The type of the scene that has this key. */
type Made<Scenes, Key> = Scenes[Key & keyof Scenes] extends new () => infer Scene ? Scene : never;

/** All that `createGame` takes. */
type GameOptions<Scenes, Actions, Own, Play> = Config<Actions> &
  Parts<Scenes, Own> &
  NoInfer<Partial<Choices<KeyIn<Scenes>, Made<Scenes, Play>, keyof Actions & string>>>;

/** Playtests put a display of their own in the browser's place. */
export const launcher = {
  launch(config: Phaser.Types.Core.GameConfig): Phaser.Game {
    const game = new Phaser.Game(config);
    showFaults(game);
    return game;
  },
};

/**
 * Starts the game. Make it the default export of src/main.ts: that is how the compiler learns the
 * game's scene keys, actions and save fields.
 *
 * Its options are the exports of src/config.ts ({@link Config}), the scenes, the theme and the save
 * ({@link Parts}), and a few that most games never need ({@link Choices}).
 */
export function createGame<
  Scenes extends SceneTable,
  Actions extends ActionConfig,
  Own extends Fields = Record<never, never>,
  Play extends string = 'Game',
>(
  options: GameOptions<Scenes, Actions, Own, Play> & { roles?: { play?: Play } },
): Phaser.Game & {
  /** This tells the compiler the game's names. It has no value when the game runs. */
  names?: { scene: KeyIn<Scenes>; play: Made<Scenes, Play>; actions: Actions; save: Own };
} {
  const { scenes, theme, save, migrations, display, phaser, roles, ghosts, ...rest } = options;
  useOptions({ ...rest, roles });
  useTheme(theme);
  defineSave(save, migrations);
  serveLoaders();
  const scene = makeScenes(scenes);
  return (window.game = launcher.launch({ ...phaserConfig({ display, phaser, ghosts }), scene }));
}

/** The game's scenes, and over them the stock screens that it has not replaced. */
function makeScenes(own: SceneTable): Phaser.Scene[] {
  const { play, pause, overlay } = gameOptions.roles;
  const stock: SceneTable = Object.assign(
    { [pause]: PauseScene },
    ...Object.values(own).map(({ screens }) => screens),
    { ...laterScreens, [overlay]: Overlay },
  );
  return Object.entries({ ...own, ...stock, ...own }).map(([key, Scene]) => {
    const scene = new Scene();
    const named = (scene.sys.settings.key ||= key);
    if (named !== key) throw new Error(`Scene "${key}" calls itself "${named}". Give it one key.`);
    if (key === play && scene instanceof FixedStepScene)
      scene.loop.options.rate ??= gameOptions.TICK_RATE;
    listedScenes.add(scene as Phaser.Scene);
    return scene as Phaser.Scene;
  });
}
