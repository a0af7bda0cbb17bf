import { t, type ImageKey, type World } from 'tickstart';
import { journey, mostHearts } from './journey';

interface Item {
  icon: ImageKey;
  name: string;
  about: string;
  /** What the bag offers to do with it. That uses it up. */
  use?: {
    label: string;
    /** Says why it would be wasted now, if it would. */
    refusal?(): string | undefined;
    act(scene: World): void;
  };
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
    use: {
      label: t('Drink'),
      refusal: () => (journey.data.hearts < mostHearts() ? undefined : t('Your hearts are full.')),
      act: (scene) => scene.heal(),
    },
  },
});

export function item(key: string): Item {
  const found = items()[key];
  if (!found) throw new Error(`There is no item "${key}" in src/items.ts.`);
  return found;
}
