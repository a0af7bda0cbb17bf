import { Journey } from 'tickstart';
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
