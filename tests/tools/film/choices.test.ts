import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { findBrowser } from '../../../tools/film/browser.ts';
import { COVER, covering, followPlay, gifSizes } from '../../../tools/film/framing.ts';
import { fitGif } from '../../../tools/film/gif.ts';
import { highlights, liveliest, scoresOf, stretchOf } from '../../../tools/film/moments.ts';
import { findReplay, parseOptions } from '../../../tools/film/options.ts';
import { contactSheet } from '../../../tools/film/sheet.ts';

const temp = mkdtempSync(join(tmpdir(), 'film-'));
afterAll(() => rmSync(temp, { recursive: true }));

describe('the command', () => {
  test.each([
    ['--slomo 0', '--slomo needs a number from 0.25 to 32, not "0".'],
    ['--from soon', '--from needs a number'],
    ['--from 5 --to 5', '--to must be later than --from.'],
    ['--only gif,poster', 'not "poster"'],
    ['--fast', "Unknown option '--fast'"],
    ['my run.json', 'Name one replay.'],
  ])('refuses %s', (words, message) => {
    expect(() => parseOptions(words.split(' '), {})).toThrow(message);
  });

  test.each([
    [[], 'screenshots gif cover video'],
    [['--only', 'video,still'], 'still video'],
    [['--only', 'still,cover'], 'cover'],
  ])('with %j makes: %s', (words, kinds) => {
    expect(parseOptions(words, {}).kinds.join(' ')).toBe(kinds);
  });

  test('names an option that npm has kept, and finds a file from where it was typed', () => {
    expect(() => parseOptions(['4'], { npm_config_slomo: 'true' })).toThrow('npm took --slomo');
    expect(parseOptions(['a.json'], { INIT_CWD: temp }).path).toBe(join(temp, 'a.json'));
  });

  test('takes the first replay in a folder, and says how to make one if there is none', () => {
    expect(resolve(findReplay())).toBe(resolve('tests/replays/1-first-steps.replay.json'));
    expect(() => findReplay(temp)).toThrow('save the replay');
    for (const name of ['._1.json', '10.json', '2.json']) writeFileSync(join(temp, name), '');
    expect(findReplay(temp)).toBe(join(temp, '2.json'));
    expect(() => findReplay('gone.json')).toThrow('There is no file gone.json.');
  });

  test('finds a browser on PATH, or says what to install', () => {
    const env = { PATH: temp };
    expect(() => findBrowser(env, 'linux')).toThrow('Google Chrome, Microsoft Edge or Chromium');
    writeFileSync(join(temp, 'microsoft-edge'), '');
    expect(findBrowser(env, 'linux')).toBe(join(temp, 'microsoft-edge'));
    expect(() => findBrowser({ ...env, CHROMIUM: 'gone' })).toThrow('CHROMIUM names gone');
  });

  test("a title stays text on the page, which has itch.io's settings", () => {
    const page = contactSheet('<b>Tom & Co', []);
    expect(page).toContain('<h1>&#60;b&#62;Tom &#38; Co</h1>');
    expect(page).toContain('960 × 540');
  });
});

describe('in a run of 20 s, whose player waits for 5 s and fights from 12 s to 14 s,', () => {
  const moments = Array.from({ length: 1200 }, (_, i) => ({
    tick: i + 1,
    ms: ((i + 1) * 1000) / 60,
    score: i >= 720 && i < 840 ? 9 : 2,
  }));
  const inputs = Array.from({ length: 30 }, (_, i) => 300 + 30 * i);
  const scores = scoresOf(moments, inputs);

  test('the film begins just before the player does, unless it is told', () => {
    expect(stretchOf(moments, inputs)).toEqual({ from: 269, to: 1200 });
    expect(stretchOf(moments, [])).toEqual({ from: 0, to: 1200 });
    expect(stretchOf(moments, inputs, 1, 2)).toEqual({ from: 59, to: 119 });
    expect(stretchOf(moments, inputs, undefined, 3)).toEqual({ from: 0, to: 179 });
    expect(() => stretchOf(moments, inputs, 25)).toThrow('The run lasts 20.0 s.');
  });

  test('the liveliest part is the fight, and not the wait', () => {
    expect(liveliest(scores, { from: 0, to: 1200 }, 120)).toEqual({ from: 720, to: 840 });
    expect(liveliest(scores, { from: 0, to: 600 }, 120).from).toBe(299);
  });

  test('screenshots are apart, and none is under a fade', () => {
    const faded = scores.map((score, i) => (i % 100 < 60 ? 0 : score));
    const frames = highlights(faded, { from: 0, to: 1200 });
    expect(frames.map((frame) => faded[frame])).not.toContain(0);
    for (let i = 1; i < 5; i++) expect(frames[i] - frames[i - 1]).toBeGreaterThan(59);
    expect(highlights(scores, { from: 10, to: 15 })).toEqual([10, 11, 12, 13, 14]);
  });
});

describe('framing', () => {
  test('pixel art grows by whole numbers, and a phone game is wide enough', () => {
    const pixels = { CANVAS: { width: 256, height: 224 }, PIXEL_ART: true };
    expect(covering(pixels, COVER)).toEqual({ width: 768, height: 672 });
    expect(new Set(gifSizes(pixels).map(({ width }) => width))).toEqual(new Set([768, 512]));
    const phone = { CANVAS: { width: 1080, height: 1920 } };
    expect(covering(phone, { width: 1280 })).toEqual({ width: 1280, height: 2276 });
    expect(gifSizes(phone)[0]).toEqual({ width: 360, height: 640 });
  });

  test('a cover holds still if it can, and never loses the play', () => {
    const whole = { width: 2000, height: 500 };
    const corners = (xs) =>
      followPlay(
        xs.map((x) => ({ x, y: 0.5 })),
        whole,
      );
    expect(corners([0.45, 0.5, 0.55])).toEqual(Array(3).fill({ x: 685, y: 0 }));
    const xs = [0, 0.2, 0.5, 0.9, 1];
    for (const [i, { x }] of corners(xs).entries()) {
      expect(Math.abs(xs[i] * 2000 - (x + 315))).toBeLessThanOrEqual(315);
      expect(Math.abs(x - 685)).toBeLessThanOrEqual(685);
    }
  });
});

describe('a GIF of noise', async () => {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) % 256;
  const files = Array.from({ length: 20 }, (_, i) => join(temp, `${i}.png`));
  for (const file of files) {
    const raw = { width: 48, height: 48, channels: 3 };
    await sharp(Uint8Array.from({ length: 48 * 48 * 3 }, random), { raw }).toFile(file);
  }
  const sizes = [48, 24].map((side) => ({ width: side, height: side }));
  const footage = { name: 'noise.gif', files, sizes, leastFrames: 6, pixelArt: false };

  test.each([
    [200_000, { width: 48, colours: 256, isWhole: true }],
    [35_000, { width: 48, colours: 64, isWhole: false }],
    [9_000, { width: 24, colours: 64, isWhole: false }],
  ])('fits in %i bytes, and is what it says', async (limit, expected) => {
    const { bytes, size, colours, frames } = await fitGif(footage, limit);
    expect(bytes.length).toBeLessThan(limit);
    expect({ width: size.width, colours, isWhole: frames === 20 }).toEqual(expected);
    expect(await sharp(bytes).metadata()).toMatchObject({ ...size, pages: frames, loop: 0 });
  });

  test('is refused if nothing fits', async () => {
    await expect(fitGif(footage, 100)).rejects.toThrow('No noise.gif fits in 100 bytes.');
  });
});
