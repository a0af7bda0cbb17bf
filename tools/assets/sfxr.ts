// Makes a sound from a .sfxr file, which holds a preset and a seed, or what sfxr.me gives to copy.
import * as v from 'valibot';
import { exp } from '../../src/systems/engine/math/forTools.ts';
import { parseJson } from '../json.ts';
import { loadSynth, type Sliders, type Synth } from './sfxr-synth.ts';
import { encodeWav } from './wav.ts';

export const SFXR = /\.sfxr$/i;

export const PRESETS = [
  'pickupCoin',
  'laserShoot',
  'explosion',
  'powerUp',
  'hitHurt',
  'jump',
  'blipSelect',
  'click',
  'synth',
  'tone',
  'random',
];

const HELP =
  'Write a preset and a seed in it, such as "pickupCoin 7", or paste the JSON, the code or the ' +
  `link from sfxr.me. The presets are ${PRESETS.join(', ')}.`;

/** Spaces and a slash are allowed, because a button of sfxr.me reads "Pickup/coin". */
const PRESET_AND_SEED = /^([a-z][a-z/\s]{0,30}?)\s*(\d+)?$/i;
/** A link ends in # and the code. A code holds 89 bytes in base 58. */
const CODE = /^(?:\S*#)?([1-9A-HJ-NP-Za-km-z]{89,123})$/;
const DEFAULT_SEED = 1n;

/** What sfxr.me begins with. A code holds neither. */
const DEFAULT_GAIN = 0.25;
const FULL_RATE = 44_100;

/** The average (-19 dB) and the peak (-6 dB) of the sounds that come with the templates. */
const USUAL_LEVEL = 0.11;
const USUAL_PEAK = 0.5;
/** Less than this (-80 dB) is only what a filter has left over. */
const SILENCE = 0.0001;

/** The address under which a sound ships. */
export const soundAddress = (address: string): string =>
  SFXR.test(address) ? `${address}.wav` : address;

/** Returns a WAV file. Throws the rest of a sentence that starts with the file's name. */
export function renderSfxr(text: string): Uint8Array {
  const { synth, sliders } = readSliders(text);
  const rate = sliders.sample_rate;
  const effect = new synth.SoundEffect({ ...sliders, sound_vol: DEFAULT_GAIN });
  // jsfxr divides 0 by 0 where a stage of the envelope has no length.
  const samples = effect.getRawBuffer().normalized.map((sample) => sample || 0);
  return encodeWav(level(samples, sliders.sound_vol), rate);
}

function readSliders(written: string): { synth: Synth; sliders: Sliders } {
  const text = written.trim().replace(/^"(.*)"$/, '$1'); // Windows' echo keeps the quotes
  if (!text) fail('is empty.');

  const [, name, seed = DEFAULT_SEED] = PRESET_AND_SEED.exec(text) ?? [];
  const [, code] = CODE.exec(text) ?? [];
  if (code) {
    const synth = loadSynth(DEFAULT_SEED);
    const result = v.safeParse(schemaOf(synth), synth.sfxr.b58decode(code));
    if (!result.success) fail('holds a code that is cut short or mistyped.');
    return { synth, sliders: result.output };
  }
  if (name) {
    const synth = loadSynth(BigInt(seed));
    return { synth, sliders: synth.sfxr.generate(findPreset(name)) };
  }
  if (!text.startsWith('{')) fail('holds neither a preset and a seed nor a whole code or link.');

  const synth = loadSynth(DEFAULT_SEED);
  const result = v.safeParse(schemaOf(synth), readJson(text));
  if (result.success) return { synth, sliders: result.output };
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (issue.input === undefined) fail(`holds JSON with no "${field}".`);
  fail(`holds JSON whose "${field}" is ${issue.received}, where ${issue.expected} is expected.`);
}

function findPreset(name: string): string {
  const letters = name.replace(/[/\s]/g, '').toLowerCase();
  const preset = PRESETS.find((it) => it.toLowerCase() === letters);
  return preset ?? fail(`names ${JSON.stringify(name)}, which is no preset.`);
}

function readJson(text: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    const { line, message } = error as Error & { line: number };
    fail(`is cut short or is not JSON (line ${line}: ${message}).`);
  }
}

function schemaOf({ parameters }: Synth): v.GenericSchema<unknown, Sliders> {
  const between = (min: number, max: number) =>
    v.pipe(v.number(), v.minValue(min), v.maxValue(max));
  return v.object({
    // A slider ends at 1, but the buttons Random and Mutate go past its end.
    ...v.entriesFromList(parameters.order, between(-2, 2)),
    wave_type: v.picklist([0, 1, 2, 3]),
    sound_vol: v.optional(between(0, 1), DEFAULT_GAIN),
    sample_rate: v.optional(between(5000, FULL_RATE), FULL_RATE),
  });
}

/**
 * One preset comes out of jsfxr far louder than another, and some clip. This brings each to the
 * usual loudness, and then follows sfxr.me's Gain slider as far as it can without clipping.
 */
function level(samples: number[], gain: number): number[] {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (!(peak > SILENCE && peak < Infinity) || gain === 0) {
    fail('makes no sound. Try another seed, or other settings.');
  }
  const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  const toUsual = Math.min(USUAL_LEVEL / Math.sqrt(power), USUAL_PEAK / peak);
  const asked = (exp(gain) - 1) / (exp(DEFAULT_GAIN) - 1);
  const scale = Math.min(toUsual * asked, 1 / peak);
  return samples.map((sample) => sample * scale);
}

function fail(cause: string): never {
  throw new Error(`${cause} ${HELP}`);
}
