import type Phaser from 'phaser';
import type { ActionConfig } from './actions';

/** What src/config.ts exports. The build reads that file too, in Node. */
export interface Config<Actions = ActionConfig> {
  /** The game's name, for the page and the menus. */
  TITLE: string;
  /** Names the game's saves and replays. */
  GAME_ID: string;
  /** The id that the game was once released under. Saves, progress files and replays follow it. */
  FORMER_GAME_ID?: string;
  /** Where `npm run deploy` pushes: 'user/game'. */
  ITCH_TARGET?: string;
  /** The size of play. */
  CANVAS: { width: number; height: number };
  /** Canvas pixels in one metre, which is one tile. */
  METER: number;
  /** The play scene's updates per second. The default is 60. */
  TICK_RATE?: number;
  /** Gives hard-edged pixels. */
  PIXEL_ART?: boolean;
  /** Adds Matter physics to the download. */
  MATTER?: boolean;
  /** What the player can do, each with its keys and buttons. */
  ACTIONS: Actions;
}

/** The rarer options of `createGame`. */
export interface Choices<Key = string, Play = Phaser.Scene, Action = string> {
  /** The scene that plays a level, the main menu, the pause screen, and the one that always runs. */
  roles: { play?: Key; menu?: Key; pause?: Key; overlay?: Key };
  /** The field of the play scene's start data that names its level. */
  levelField: string;
  /** Changes when the level does, so that a replay that diverges can say so. */
  levelHashOf(scene: Play): string | undefined;
  /** A word for how the run stands, such as 'won'. `npm run replay` prints it and guards it. */
  outcomeOf(scene: Play): string | undefined;
  /** The name that the save is stored under. The default is 'save'. */
  stores: { main: string };
  /**
   * What the touch stick pushes. By default the actions so named, or those on a pad's left stick.
   * With `false`, there is no stick.
   */
  stick: false | Partial<Record<'Left' | 'Right' | 'Up' | 'Down', Action>>;
  /** The language that the text in the code is written in. */
  language: string;
  /** Gives the pause screen and the ending "Send my playtest", with every attempt of this sitting. */
  playtest: boolean;
}

/**
 * What `createGame` was given, over the defaults. Read it inside a function, since your files load
 * before that call.
 */
export const gameOptions: Config & Choices & { roles: Required<Choices['roles']> } = {
  TITLE: '',
  GAME_ID: '',
  CANVAS: { width: 1920, height: 1080 },
  METER: 96,
  ACTIONS: {},
  roles: { play: 'Game', menu: 'Menu', pause: 'Pause', overlay: 'Overlay' },
  levelField: 'level',
  levelHashOf: (scene) => Reflect.get(scene, 'level')?.version ?? Reflect.get(scene, 'level')?.hash,
  outcomeOf: (scene) => Reflect.get(scene, 'outcome'),
  stores: { main: 'save' },
  stick: {},
  language: 'en',
  playtest: false,
};

export function useOptions({ roles, ...rest }: Config & Partial<Choices<string, never>>): void {
  Object.assign(gameOptions, rest);
  Object.assign(gameOptions.roles, roles);
}
