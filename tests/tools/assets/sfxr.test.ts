import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Catalog } from '../../../tools/assets/catalog.ts';
import { collectAssets } from '../../../tools/assets/index.ts';
import { PRESETS, renderSfxr } from '../../../tools/assets/sfxr.ts';
import { project, wav } from './project.ts';

// The library as it comes, which is what sfxr.me runs.
const { sfxr, Params, SoundEffect } = createRequire(import.meta.url)('jsfxr');

/** Halves and quarters go into a code with nothing rounded off. */
const SLIDERS = Object.assign(new Params(), {
  wave_type: 1,
  p_env_sustain: 0.25,
  p_env_decay: 0.375,
  p_base_freq: 0.5,
  p_freq_ramp: -0.25,
  sound_vol: 0.25,
});
const json = (changes = {}) => JSON.stringify({ ...SLIDERS, ...changes }, null, 2);
const CODE = sfxr.b58encode(SLIDERS);

const hash = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 12);
const samplesOf = (text) => {
  const bytes = Uint8Array.from(renderSfxr(text).subarray(44));
  return Array.from(new Int16Array(bytes.buffer), (sample) => sample / 0x7fff);
};
const peakOf = (samples) => samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0);
const decibels = (samples) =>
  10 * Math.log10(samples.reduce((sum, it) => sum + it * it, 0) / samples.length);

async function shipped(content) {
  const files = await collectAssets(project({ 'audio/sfx/coin.sfxr': content }).root);
  return hash(files.get('assets/audio/sfx/coin.sfxr.wav'));
}

test('a .sfxr file has a key like any sound, and only its WAV ships', async () => {
  const { root } = project({
    'audio/sfx/Coin #2.SFXR': 'pickupCoin 7',
    'audio/music/drone.sfxr': 'tone',
  });
  const { keys, pack, files, warnings } = await Catalog.scan(root);
  expect(keys).toEqual([
    { kind: 'Music', key: 'drone' },
    { kind: 'Effect', key: 'Coin #2' },
  ]);
  expect(pack).toMatchObject([
    { url: ['assets/audio/music/drone.sfxr.wav'], seconds: expect.closeTo(1) },
    { url: ['assets/audio/sfx/Coin%20%232.SFXR.wav'] },
  ]);
  expect([...files.keys()]).toEqual(pack.map(({ url }) => decodeURIComponent(url[0])));
  expect([...warnings]).toEqual([]);
});

test.each(['coin.wav', 'coin.ogg'])('neither it nor %s hides the other', async (name) => {
  const { root } = project({ 'audio/sfx/coin.sfxr': 'jump', [`audio/sfx/${name}`]: wav() });
  const { fault } = await Catalog.scan(root);
  expect(fault).toContain('both claim "coin"');
  expect(fault).toContain('coin.sfxr ');
  expect(fault).toContain(name);
});

test.each([
  ['coin.sfxr', 'Move it to assets/audio/sfx.'],
  ['../coin.sfxr', 'Move it to public/assets.'],
])('%s is in the wrong folder, and is warned of', async (name, cure) => {
  const { warnings } = await Catalog.scan(project({ [name]: 'jump' }).root);
  expect([...warnings]).toEqual([expect.stringContaining(`coin.sfxr has no key. ${cure}`)]);
});

describe('the same file gives the same bytes', () => {
  // A change here changes the sounds of every game.
  test('on every machine', () => {
    const hashes = PRESETS.map((preset) => [preset, hash(renderSfxr(`${preset} 7`))]);
    expect(Object.fromEntries(hashes)).toMatchInlineSnapshot(`
      {
        "blipSelect": "336232a149ff",
        "click": "6678219b61c1",
        "explosion": "60e7cd6cfa08",
        "hitHurt": "2338a03c28db",
        "jump": "14a7cb0ff1d9",
        "laserShoot": "56ee54c4828f",
        "pickupCoin": "8e3cc9726af4",
        "powerUp": "ee7e3acfb3bc",
        "random": "7a34e3a4caab",
        "synth": "16e9619c6716",
        "tone": "c893e47f0b1a",
      }
    `);
  });

  test("whatever Node's own Math does, and without touching it", () => {
    const texts = ['explosion 3', 'tone', json({ wave_type: 3, p_vib_strength: 0.5 })];
    const before = texts.map((text) => hash(renderSfxr(text)));
    onTestFinished(() => void vi.restoreAllMocks());
    const spies = ['random', 'sin', 'pow', 'exp', 'log'].map((name) => vi.spyOn(Math, name));
    const after = texts.map((text) => hash(renderSfxr(text)));
    expect(spies.map((spy) => spy.mock.calls.length)).toEqual([0, 0, 0, 0, 0]);
    expect(after).toEqual(before);
  });

  test('and another seed gives another sound', () => {
    const seeds = ['0', '1', '2', '4294967297', '9007199254740992', '9007199254740993'];
    expect(new Set(seeds.map((seed) => hash(renderSfxr(`jump ${seed}`)))).size).toBe(seeds.length);
  });
});

test("the wave is sfxr.me's, but for its loudness", () => {
  const theirs = new SoundEffect(SLIDERS).getRawBuffer().normalized;
  const ours = samplesOf(json());
  const scale = peakOf(ours) / peakOf(theirs);
  expect(ours.length).toBe(theirs.length);
  expect(peakOf(ours.map((sample, n) => sample - scale * theirs[n]))).toBeLessThan(1e-4);
});

test.each([
  ['code', CODE],
  ['link', `https://sfxr.me/#${CODE}`],
  ['link with no https', `sfxr.me/#${CODE}`],
  ['JSON on one line', JSON.stringify(SLIDERS)],
  ['JSON after Mutate', json({ p_vib_delay: null })],
])('the %s gives the same sound as the JSON', async (_, text) => {
  expect(await shipped(text)).toBe(await shipped(json()));
});

describe.each([
  ['a preset', 'pickupCoin 7'],
  ['JSON', json()],
  ['a link', `https://sfxr.me/#${CODE}`],
])('%s', (_, text) => {
  test.each([
    ['a byte order mark', `\uFEFF${text}`],
    ['CRLF and blank lines', `\n${text} \n\n`.replaceAll('\n', '\r\n')],
    ['UTF-16, as PowerShell writes', Buffer.from(`\uFEFF${text}\r\n`, 'utf16le')],
    ['UTF-16 with the high byte first', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('may be saved with %s', async (_, content) => {
    expect(await shipped(content)).toBe(hash(renderSfxr(text)));
  });
});

test.each([
  ['PICKUPCOIN 7', 'pickupCoin 7'],
  ['Pickup/coin\t007', 'pickupCoin 7'],
  ['pickup coin\u00a07', 'pickupCoin 7'],
  ['"pickupCoin 7" \r\n', 'pickupCoin 7'],
  ['pickupCoin', 'pickupCoin 1'],
])('%j is %j', (text, clean) => {
  expect(hash(renderSfxr(text))).toBe(hash(renderSfxr(clean)));
});

test.each([
  ['nothing', ' \n', 'is empty.'],
  ['an unknown preset', 'coin 7', 'names "coin", which is no preset.'],
  ['a method of jsfxr', 'mutate', 'names "mutate", which is no preset.'],
  ['a fraction for a seed', 'jump 1.5', 'holds neither a preset and a seed'],
  ['two sounds', 'jump 1\njump 2', 'holds neither a preset and a seed'],
  ['a link with no code', 'https://sfxr.me/', 'holds neither a preset and a seed'],
  ['binary data', Buffer.from([102, 0, 0, 0, 200, 27]), 'holds neither a preset and a seed'],
  ['a code cut short', CODE.slice(0, -1), 'holds a code that is cut short'],
  ['JSON cut short', json().slice(0, 60), 'is cut short or is not JSON (line 4'],
  ['other JSON', '{"volume": 1}', 'holds JSON with no "wave_type".'],
  ['an unknown wave', json({ wave_type: 9 }), 'holds JSON whose "wave_type" is 9'],
  ['a sound of hours', json({ p_env_decay: 99 }), 'holds JSON whose "p_env_decay" is 99'],
  ['a rate of 0', json({ sample_rate: 0 }), 'holds JSON whose "sample_rate" is 0'],
  ['no gain', json({ sound_vol: 0 }), 'makes no sound.'],
  ['a cutoff above its tone', json({ p_freq_limit: 0.9 }), 'makes no sound.'],
])('a file with %s stops the build, and lists the presets', async (_, content, cause) => {
  const { message } = await shipped(content).catch((error) => error);
  expect(message).toContain(`public/assets/audio/sfx/coin.sfxr ${cause}`);
  expect(message).toContain('The presets are pickupCoin, laserShoot, explosion, powerUp, hitHurt');
});

describe('loudness', () => {
  test.each(PRESETS)(
    '%s reaches the usual average or the usual peak, and passes neither',
    (name) => {
      for (const seed of [1, 2, 3]) {
        const samples = samplesOf(`${name} ${seed}`);
        const overAverage = decibels(samples) + 19.2;
        const overPeak = 20 * Math.log10(peakOf(samples)) + 6;
        expect(Math.max(overAverage, overPeak)).toBeCloseTo(0, 1);
      }
    },
  );

  test('follows the gain in JSON, up to the loudest that does not clip', () => {
    const [usual, quiet] = [0.25, 0.125].map((sound_vol) => samplesOf(json({ sound_vol })));
    expect(decibels(quiet) - decibels(usual)).toBeCloseTo(-6.6, 1); // as on sfxr.me's slider
    const loud = samplesOf(json({ sound_vol: 1 }));
    expect(peakOf(loud)).toBe(1);
    expect(peakOf(loud.map((sample, n) => sample - usual[n] / peakOf(usual)))).toBeLessThan(1e-3);
  });
});
