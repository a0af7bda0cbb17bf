import type { ActionConfig } from '../settings';

/** A player's number, from 1, or the menus. */
export type Whose = number | 'menu';

/**
 * Returns an action's name for one player: `actionOf('jump', 2)` is '2:jump'. The first player's
 * names have no number.
 */
export function actionOf(action: string, whose: Whose): string {
  return whose === 1 ? action : `${whose}:${action}`;
}

/**
 * Returns the number of the player that an action's name belongs to: 2 for '2:jump', and 1 for
 * 'jump'.
 */
export function playerOf(action: string): number {
  return Number(/^([2-4]):/.exec(action)?.[1] ?? 1);
}

/** Adds a copy of every action for each further player whom any action gives keys. */
export function forEachPlayer(actions: ActionConfig): ActionConfig {
  const all = { ...actions };
  for (const player of [2, 3, 4] as const) {
    const keys = `keyboard${player}` as const;
    if (!Object.values(actions).some((action) => action[keys])) continue;
    for (const [name, { label, gamepad, [keys]: keyboard = [] }] of Object.entries(actions)) {
      all[actionOf(name, player)] = { label, keyboard, gamepad };
    }
  }
  return all;
}
