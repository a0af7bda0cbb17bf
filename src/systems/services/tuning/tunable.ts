import { liveGroup, type TunableNumber } from './live';
import { tunedValue } from './tunedValue';

/**
 * Declares numbers that you can tune while the game runs. Each gets a slider in the debug panel,
 * and what you set there is kept in tuning.json, which the build reads.
 *
 * Call it once for each group, at the top of a file. Read each number where it is used, as in
 * `feel.jumpSpeed`: a copy that you keep in a constant or a field does not follow the slider.
 *
 * A plain number's slider goes from 0 to three times that number. If you edit a number in the code
 * after tuning it, the code's value is used, and you are told so.
 */
export function tunable<Name extends string>(
  group: string,
  numbers: Record<Name, number | TunableNumber>,
): Readonly<Record<Name, number>> {
  const declared = Object.entries<number | TunableNumber>(numbers);
  if (import.meta.env?.DEV) return liveGroup(group, declared);
  // A release has plain numbers, which neither a panel nor a replay can change.
  const values = declared.map(([name, number]) => [
    name,
    tunedValue(`${group}.${name}`, typeof number === 'number' ? number : number.value),
  ]);
  return Object.fromEntries(values);
}
