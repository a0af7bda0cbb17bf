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
  /**
   * The size of the canvas, in the game's own pixels. The picture is drawn at the display's
   * resolution, whatever this is.
   */
  CANVAS: { width: number; height: number };
  /** How many of the game's pixels make one metre. A level's tile is one metre wide. */
  METER: number;
  /** The play scene's updates per second. The default is 60. */
  TICK_RATE?: number;
  /** Set it to true to draw images with hard-edged pixels. */
  PIXEL_ART?: boolean;
  /** Set it to true to use Matter physics, which makes the download larger. */
  MATTER?: boolean;
  /** What the player can do, each with its keys and buttons. */
  ACTIONS: Actions;
}

/** The rarer options of `createGame`. */
export interface Choices<Key = string, Play = Phaser.Scene, Action = string> {
  /**
   * Give this if your scenes have other keys than the usual ones. `play` is the scene that plays a
   * level ('Game'), `menu` is the main menu ('Menu'), `pause` is the pause screen ('Pause'), and
   * `overlay` is the scene that is always on top ('Overlay').
   */
  roles: { play?: Key; menu?: Key; pause?: Key; overlay?: Key };
  /** The field of the play scene's start data that names its level. The default is 'level'. */
  levelField: string;
  /**
   * Returns a text that changes whenever the level does, so that a replay which fails can say that
   * its level has changed. The default is the scene's `level.version`.
   */
  levelHashOf(scene: Play): string | undefined;
  /**
   * Returns a word for how the game stands, such as 'won'. `npm run replay` prints it, and
   * `--accept` refuses a replay whose outcome has changed. The default is the scene's `outcome`
   * field.
   */
  outcomeOf(scene: Play): string | undefined;
  /** The score, for `npm run report` and `bestScore`. The default is the scene's field `score`, if that is a number. */
  scoreOf?(scene: Play): number | undefined;
  /**
   * Which score is the best, as `'lowest'` is in golf. The ghost of a level is then the win with that
   * score, and time only settles a tie. Without it, the ghost is the fastest win, and the report lists the highest score first.
   */
  bestScore?: 'highest' | 'lowest';
  /**
   * The start data that your menus give each scene, besides a level: `{ Game: [{ players: 1 }, { players: 2 }] }`.
   * `npm run report` lists apart a run that began with any other.
   */
  starts?: Partial<Record<Key & string, object[]>>;
  /** The name that the save is stored under. The default is 'save'. */
  stores: { main: string };
  /**
   * The action that each direction of the touch stick pushes. By default those are `left`, `right`,
   * `up` and `down`, or else the actions on a gamepad's left stick. With `false`, there is no
   * stick. A stick at rest is drawn clear of your scene's `player` and of interactive objects, or
   * else not at all. A second finger on its half of the screen reaches your scene as a pointer.
   */
  stick: false | Partial<Record<'Left' | 'Right' | 'Up' | 'Down', Action>>;
  /** The language that the texts in your code are written in. The default is 'en'. */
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
