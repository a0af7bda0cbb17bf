// The types by which the compiler knows a game's own names. The build writes them to src/keys.d.ts.
import type Phaser from 'phaser';

declare global {
  /**
   * A game's src/keys.d.ts fills this in. `entry` is the type of src/main.ts, and each kind of
   * asset has a field that lists its keys.
   */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled in by keys.d.ts
  interface GameTypes {}
  interface Window {
    game: Phaser.Game;
  }
}

/**
 * The type of one part of the game, such as its scene keys, as it was given to `createGame`. It is
 * `Any` if src/main.ts does not export the game.
 */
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
