import type Phaser from 'phaser';
import type { Ghosts } from '../../kit/ghosts';
import type { PixelOptions } from '../../services/display';
import type { Fields, Migration } from '../../services/storage';
import type { ThemeChanges } from '../../services/ui';

/** A scene's class. `screens` are those that it opens, which the game gets unless it has its own. */
export type SceneClass = (new () => { sys: Phaser.Scenes.Systems }) & { screens?: SceneTable };
/** The classes of scenes, each under its key. */
export type SceneTable = { [key: string]: SceneClass };

/** What `createGame` takes besides the exports of src/config.ts. */
export interface Parts<Scenes = SceneTable, Own = Fields> {
  /** Each scene under its key. The first one starts, and later ones are drawn over earlier ones. */
  scenes: Scenes;
  /** The look and sound of the screens. Give only what differs from the default. */
  theme?: ThemeChanges;
  /** Your own fields of the save, each as `v.optional(its type, its default)`. */
  save?: Own;
  /** To rename or reshape a field after release, add a step here. Never remove one. */
  migrations?: Migration[];
  /** Give `new Ghosts()`, and the player races their own best run of each level, or a friend's. */
  ghosts?: Ghosts;
  /** How the picture is fitted to the display's pixels. */
  display?: PixelOptions;
  /** Phaser's own config, such as gravity. It is laid over Tickstart's. */
  phaser?: Omit<Phaser.Types.Core.GameConfig, 'scene' | 'plugins'> & {
    plugins?: Phaser.Types.Core.PluginObject;
  };
}
