import type Phaser from 'phaser';
import type { FixedStepScene, SceneKey } from '../loop';
import { theme } from '../ui/theme';
import { words } from '../words/t';
import { FIRST_RELEASE } from './firstRelease';
import type { Theme } from './Theme';

export type { Theme };

/** The type of the game's main scene, if the game has named it. */
export type PlayScene = GameNames extends { play: infer Scene extends FixedStepScene }
  ? Scene
  : FixedStepScene & Record<string, unknown>;

/** All that Tickstart's side knows about the game. */
export interface Handover<Key = SceneKey, Play = PlayScene> {
  /** The scene that plays a level, the main menu, the pause screen, and the one that always runs. */
  scenes: { play: Key; menu: Key; pause: Key; overlay: Key };
  /** The field of the play scene's start data that names its level. */
  levelField: string;
  /** Changes when the level does, so that a replay that diverges can say so. */
  levelHashOf(scene: Play): string | undefined;
  /** A word for how the run stands, such as 'won'. `npm run replay` prints it and guards it. */
  outcomeOf(scene: Play): string | undefined;
  /** The name of the Store with the player's progress, and how those begin that play never reads. */
  stores: { main: string; spare: string[] };
  /** Whether what a spare store holds should stand against an update, as another tab's faster ghost should. */
  isBetter(stored: Record<string, unknown>, update: Record<string, unknown>): boolean;
  /** Settings has `progressRows`, so a notice may send the player there. */
  hasProgressRows: boolean;
  /** The actions that the touch stick pushes. */
  stick: Record<'Left' | 'Right' | 'Up' | 'Down', string>;
  /** The language that the text in the code is written in. */
  language: string;
  /** The look and sound of every screen. */
  theme: Theme;
  /** Draws what lies behind every screen, except over a paused game. */
  addBackdrop(scene: Phaser.Scene, edges: Phaser.Geom.Rectangle): void;
  /** Tiles collide by their shapes, with slopes and one-way ledges. Off, each fills its cell. */
  tileShapes: boolean;
}

export const handed: Handover<string, Phaser.Scene> = { ...FIRST_RELEASE };

/** Call in src/game.ts. What is left out stays as it was in the first release. */
export function handOver(given: Partial<Handover>): void {
  Object.assign(handed, given);
  words.written = words.code = handed.language;
  Object.assign(theme, handed.theme); // for code that takes it from src/systems/ui
}
