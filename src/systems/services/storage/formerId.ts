import { gameOptions } from '../settings';
import { Saves } from './Saves';

/** Copies what a player has under FORMER_GAME_ID, which other games may be using still. */
export function adoptFormerSaves(saves: Saves): void {
  const { FORMER_GAME_ID, stores } = gameOptions;
  if (!FORMER_GAME_ID || saves.read(stores.main) !== null) return;
  const former = new Saves(FORMER_GAME_ID);
  for (const name of former.names())
    if (saves.read(name) === null) saves.write(name, former.read(name)!);
}
