import type { ImageKey } from 'tickstart';

/** What tells one player's ship, bullets, hints and cards from the other's. */
export interface Player {
  number: number;
  color: number;
  ship: ImageKey;
  bullet: ImageKey;
}

export const PLAYERS: Player[] = [
  { number: 1, color: 0x3df2d0, ship: 'ship1', bullet: 'bullet1' },
  { number: 2, color: 0xffd04a, ship: 'ship2', bullet: 'bullet2' },
];
