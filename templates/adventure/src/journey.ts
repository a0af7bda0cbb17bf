import { Journey, t } from 'tickstart';
import * as v from 'valibot';

/** What is carried from room to room, and saved. For a list of saves, add `slots: 3`. */
export const journey = new Journey(
  {
    hearts: v.optional(v.number(), 3),
    items: v.optional(v.array(v.string()), []),
  },
  { start: 'village' },
);

export const has = (item: string): boolean => journey.data.items.includes(item);
export const mostHearts = (): number => (has('charm') ? 4 : 3);

/** What the hero should do next, for the HUD. */
export function goal(): string {
  if (journey.flags.lit) return t('Go to Maren');
  if (has('ember')) return t('Light the beacon');
  if (has('key')) return t('Fetch an ember from the cave');
  return has('sword') ? t('Find the key to the embers') : t('Go to Maren');
}
