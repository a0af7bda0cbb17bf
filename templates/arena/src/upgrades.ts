import Phaser from 'phaser';
import { t, type ImageKey } from 'tickstart';
import type { Ship } from './entities/Ship';

export interface Upgrade {
  picture: ImageKey;
  /** These are functions, so that they follow a change of language. */
  name(): string;
  effect(): string;
  /** How many times one ship can take it. With none, there is no limit. */
  limit?: number;
  apply(ship: Ship): void;
}

export const UPGRADES: Upgrade[] = [
  {
    picture: 'rapid',
    name: () => t('Rapid fire'),
    effect: () => t('Fire 30% more often'),
    limit: 4,
    apply: (ship) => (ship.fireRate *= 1.3),
  },
  {
    picture: 'barrel',
    name: () => t('Extra barrel'),
    effect: () => t('One more bullet in each shot'),
    limit: 4,
    apply: (ship) => ship.barrels++,
  },
  {
    picture: 'power',
    name: () => t('Heavy shot'),
    effect: () => t('Bullets hit and push harder'),
    limit: 4,
    apply: (ship) => (ship.damage += 0.5),
  },
  {
    picture: 'pierce',
    name: () => t('Piercing'),
    effect: () => t('Bullets go through one more enemy'),
    limit: 3,
    apply: (ship) => ship.pierce++,
  },
  {
    picture: 'engine',
    name: () => t('Afterburner'),
    effect: () => t('Fly 15% faster'),
    limit: 3,
    apply: (ship) => (ship.thrust *= 1.15),
  },
  {
    picture: 'heart',
    name: () => t('Extra life'),
    effect: () => t('Survive one more hit'),
    apply: (ship) => ship.scene.lives++,
  },
];

/** Up to three of the upgrades that this ship can still take. */
export function deal(ship: Ship): Upgrade[] {
  const open = UPGRADES.filter((upgrade) => ship.levelOf(upgrade) < (upgrade.limit ?? Infinity));
  return Phaser.Utils.Array.Shuffle(open).slice(0, 3);
}
