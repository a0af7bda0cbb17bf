// What the compiler knows of the game, by way of the src/keys.d.ts that is written in its folder.
import type { ActionConfig } from '../input';
import type { FixedStepScene } from '../loop';
import type { Fields } from '../storage/Format';

declare global {
  /** Its `entry` is src/main.ts, and each kind of asset has the union of its keys. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled in by keys.d.ts
  interface GameTypes {}
  interface Window {
    game: Phaser.Game;
  }
}

/** What `createGame` has seen of a game. */
export interface Named {
  scene: string;
  play: unknown;
  actions: ActionConfig;
  save: Fields;
}

/** With no game to ask, any name will do. */
type Names = GameTypes extends { entry: { default: { names?: infer Given extends Named } } }
  ? Given
  : Named;

export type AssetKey<Kind extends string> =
  GameTypes extends Record<Kind, infer Key extends string> ? Key : string;
export type SceneKey = Names['scene'];
export type ActionName = keyof Names['actions'] & string;
export type OwnFields = Names['save'];

/** The type of the game's main scene, which is where its entities live. */
export type World = Names extends { play: infer Scene extends { loop: unknown } }
  ? Scene
  : FixedStepScene & Record<string, unknown>;
