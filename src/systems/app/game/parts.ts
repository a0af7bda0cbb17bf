import type Phaser from 'phaser';
import type { PixelOptions } from '../../services/display';
import type { Fields, Migration } from '../../services/storage';
import type { ThemeChanges } from '../../services/ui';

/** A scene's class. `screens` are those that it opens, which the game gets unless it has its own. */
export type SceneClass = (new () => { sys: Phaser.Scenes.Systems }) & { screens?: SceneTable };
export type SceneTable = { [key: string]: SceneClass };

export interface Parts<Scenes = SceneTable, Own = Fields> {
  /** Each scene under its key. The first one starts, and later ones are drawn over earlier ones. */
  scenes: Scenes;
  theme?: ThemeChanges;
  /** What the game remembers, each as `v.optional(its type, its default)`. */
  save?: Own;
  /** To rename or reshape a field after release, add a step here. Never remove one. */
  migrations?: Migration[];
  display?: PixelOptions;
  /** Laid over Tickstart's own config for Phaser. */
  phaser?: Omit<Phaser.Types.Core.GameConfig, 'scene' | 'plugins'> & {
    plugins?: Phaser.Types.Core.PluginObject;
  };
}
