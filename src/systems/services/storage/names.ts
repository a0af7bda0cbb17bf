// A store is kept under its own name. These are the other names in a game's corner of storage.
import { gameOptions } from '../settings';

/** A second version, which could not be joined to the store's and waits for the player to pick. */
export const besideName = (name: string, id: string): string => `${name}:other-${id}`;

/** The store that such a version belongs to. */
export const besideWhich = (name: string): string | undefined => /^(.*):other-\w+$/.exec(name)?.[1];

/** Text that could not be read. */
export const setAsideName = (name: string, n: number): string => `${name}:set-aside-${n}`;

/** This build's data, while what is under the store's own name belongs to another build. */
export const sideName = (name: string, version: number): string => `${name}:version-${version}`;

/** The store that either of those two is a copy of. */
export const copyOfWhich = (name: string): string | undefined =>
  /^(.*):(set-aside|version)-\d+$/.exec(name)?.[1];

/** Says that a copy has been joined to its store. */
export const usedName = (copy: string): string => `${copy}:used`;

/** What each progress file that was loaded has changed. */
export const loadsName = (): string => `${gameOptions.stores.main}:undo-load`;

/** Says that the player has been told of a browser that forgets. */
export const WARNED = 'warned';

/** Whether it is about this browser, and is nothing that the player has earned. */
export const isNote = (name: string): boolean =>
  name === WARNED || /:(before-load|undo-load|used)$/.test(name);
