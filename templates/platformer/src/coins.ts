/** Every coin of the rooms seen so far, by its room and its id, and whether it has been taken. */
export type Coins = Record<string, boolean>;

export function countTaken(coins: Coins): number {
  return Object.values(coins).filter((isTaken) => isTaken).length;
}
