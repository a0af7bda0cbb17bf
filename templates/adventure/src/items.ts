import { t, type ImageKey, type World } from 'tickstart';

interface Item {
  icon: ImageKey;
  name: string;
  about: string;
  /** What choosing it in the bag does. That uses it up. */
  use?(scene: World): void;
}

/** Each thing that can be carried, under the key that maps, stories and saves know it by. */
export const items = (): Record<string, Item> => ({
  sword: { icon: 'sword', name: t('Sword'), about: t('Old, and still sharp.') },
  key: { icon: 'key', name: t('Brass key'), about: t('It fits a chest in the cave.') },
  ember: { icon: 'ember', name: t('Ember'), about: t('Warm, and never burns out.') },
  charm: { icon: 'charm', name: t('Heart charm'), about: t('One more heart.') },
  potion: {
    icon: 'potion',
    name: t('Potion'),
    about: t('Drink it to fill your hearts.'),
    use: (scene) => scene.heal(),
  },
});

export function item(key: string): Item {
  const found = items()[key];
  if (!found) throw new Error(`There is no item "${key}" in src/items.ts.`);
  return found;
}
