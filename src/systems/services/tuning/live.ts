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
const declarationListeners = new Set<(number: Declared) => void>();

/** Tells a listener of every number: those that are declared already, and those that come later. */
export function followDeclarations(listener: (number: Declared) => void): void {
  for (const number of declaredNumbers.values()) listener(number);
  declarationListeners.add(listener);
}

/** What a number's slider stands at. */
export const valueOf = ({ name, inCode }: Declared): number => tunedValue(name, inCode);

/** An object whose numbers follow their sliders, and are recorded by the run that reads them. */
export function liveGroup<Group>(
  group: string,
  numbers: [string, number | TunableNumber][],
): Group {
  const live = {};
  for (const [label, given] of numbers) {
    const number = describe(group, label, given);
    declare(number);
    const get = (): number => readTuned(number.name, valueOf(number));
    Object.defineProperty(live, label, { get, enumerable: true });
  }
  return live as Group;
}

/** The entries of tuning.json that the game does not use, each with a sentence that says why. */
export function unusedTuning(): Map<string, string> {
  const unused = new Map<string, string>();
  for (const [name, tuned] of Object.entries(tuningFile)) {
    const number = declaredNumbers.get(name);
    if (number && valueOf(number) === tuned!.value) continue;
    const reason = number
      ? `the code has since changed from ${tuned!.inCode} to ${number.inCode}, so ${number.inCode} is used`
      : 'the game has declared no such number so far';
    unused.set(name, `tuning.json has ${tuned!.value} for ${name}, but ${reason}.`);
  }
  return unused;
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
