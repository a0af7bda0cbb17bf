import type { Draft } from '../draft.ts';
import type { LevelEntry, Project } from './schema.ts';

/** What the parts of the reader share while they read one level. */
export interface Reading extends Pick<Draft, 'files' | 'images' | 'tilesets'> {
  project: Project;
  entry: LevelEntry;
  /** What the game calls one of the project's levels. */
  nameOf(level: LevelEntry): string;
}
