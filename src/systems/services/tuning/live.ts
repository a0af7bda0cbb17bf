// The tunable numbers as the dev server and playtests have them. A release has none of this.
import { readTuned } from '../../engine/replay';
import { tunedValue } from './tunedValue';
import { tuningFile } from './tuningFile';

/** A number for `tunable`, with the range of its slider. */
export interface TunableNumber {
  /** What the number is until it is tuned. */
  value: number;
  /** The slider's left end. The default is 0, or three times a negative value. */
  min?: number;
  /** The slider's right end. The default is three times the value, or 0 for a negative one. */
  max?: number;
  /** The slider's smallest move. The default gives three digits. Give 1 for a count, such as lives. */
  step?: number;
}

export interface Declared {
  /** As in tuning.json: 'player.jumpSpeed'. */
  name: string;
  group: string;
  label: string;
  inCode: number;
  min: number;
  max: number;
  step: number;
}

/** Every number that the game has declared so far, by name. */
export const declaredNumbers = new Map<string, Declared>();
/** Each of these is told of every number that is declared from now on. */
export const declarationListeners = new Set<(number: Declared) => void>();

/** An object whose numbers follow their sliders, and are recorded by the run that reads them. */
export function liveGroup<Group>(
  group: string,
  numbers: [string, number | TunableNumber][],
): Group {
  const live = {};
  for (const [label, given] of numbers) {
    const number = describe(group, label, given);
    const { name, inCode } = number;
    declare(number);
    const get = (): number => readTuned(name, tunedValue(name, inCode));
    Object.defineProperty(live, label, { get, enumerable: true });
  }
  return live as Group;
}

/** Why the game does not use this entry of tuning.json. It is undefined if the game does. */
export function whyUnused(name: string): string | undefined {
  const [tuned, number] = [tuningFile[name], declaredNumbers.get(name)];
  if (!tuned) return;
  const entry = `tuning.json has ${tuned.value} for ${name}`;
  if (!number) return `${entry}, but the game has declared no such number.`;
  if (tunedValue(name, number.inCode) === tuned.value) return;
  return `${entry}, but the code has since changed from ${tuned.inCode} to ${number.inCode}, so ${number.inCode} is used.`;
}

function describe(group: string, label: string, given: number | TunableNumber): Declared {
  const name = `${group}.${label}`;
  const range: TunableNumber = typeof given === 'object' && given ? given : { value: given };
  const { value } = range;
  const farEnd = 3 * value || 1;
  const { min = Math.min(0, farEnd), max = Math.max(0, farEnd) } = range;
  const [, exponent] = Number(value || 1)
    .toExponential()
    .split('e');
  const { step = Number(`1e${Number(exponent) - 2}`) } = range;

  for (const [part, number] of Object.entries({ value, min, max, step })) {
    if (!Number.isFinite(number))
      throw new RangeError(`The ${part} of ${name} must be a finite number, not ${number}.`);
  }
  if (step <= 0) throw new RangeError(`The step of ${name} must be above 0, not ${step}.`);
  if (value < min || value > max)
    throw new RangeError(`${name} is ${value}, which is outside its range of ${min} to ${max}.`);
  return { name, group, label, inCode: value, min, max, step };
}

function declare(number: Declared): void {
  const { name, inCode } = number;
  const earlier = declaredNumbers.get(name);
  if (earlier?.inCode === inCode) return;
  if (earlier) {
    throw new Error(
      `${name} is declared twice, as ${earlier.inCode} and as ${inCode}. Give one of them another name or group.`,
    );
  }
  declaredNumbers.set(name, number);
  for (const listener of declarationListeners) listener(number);
}
