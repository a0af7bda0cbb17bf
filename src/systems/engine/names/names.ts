// What the compiler knows of the game, by way of the src/keys.d.ts that is written in its folder.
import type Phaser from 'phaser';

declare global {
  /** Its `entry` is src/main.ts, and each kind of asset has the union of its keys. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled in by keys.d.ts
  interface GameTypes {}
  interface Window {
    game: Phaser.Game;
  }
}

/** The type that `createGame` has seen for one part of the game, or `Any` if there is no game to ask. */
export type Declared<Part extends string, Any> = GameTypes extends {
  entry: { default: { names?: Record<Part, infer Given extends Any> } };
}
  ? Given
  : Any;

/** The key of a file of one kind in public/assets. */
export type AssetKey<Kind extends string> =
  GameTypes extends Record<Kind, infer Key extends string> ? Key : string;

/** The key of one of the game's scenes, or of a stock screen. */
export type SceneKey = Declared<'scene', string>;

/** The name of one of the actions in src/config.ts. */
export type ActionName = keyof Declared<'actions', Record<string, unknown>> & string;
