import type { Host } from '../../engine/replay';
import { levelNow } from '../../services/assets';
import { closeScreens, isUnderScreen } from '../../services/scenes';
import { gameOptions } from '../../services/settings';

/** What a game that is made by `createGame` tells its replays. */
export function hostOfReplays(): Host {
  const { levelHashOf, outcomeOf, levelField } = gameOptions;
  return {
    levelNameOf(scene) {
      const name: unknown =
        Reflect.get(scene, 'level')?.name ?? Object(scene.sys.settings.data)[levelField];
      return typeof name === 'string' ? name : undefined;
    },
    levelHashOf,
    outcomeOf,
    closeScreens,
    isUnderScreen,
    dataOf({ data, levelHash }) {
      const level: unknown = Object(data)[levelField];
      if (typeof level !== 'string') return data;
      return { ...(data as object), [levelField]: levelNow(level, levelHash) };
    },
  };
}
