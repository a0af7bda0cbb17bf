import { writeFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { renderSfxr } from '../../tools/assets/sfxr.ts';
import { launchQuick } from './launch.ts';
import { Player } from './player.ts';
import { copyProject } from './project.ts';

const project = copyProject();
const save = (name, text) => writeFileSync(`${project.root}/public/assets/audio/sfx/${name}`, text);
save('coin.sfxr', 'pickupCoin 7');
const url = await project.serve();
const browser = await launchQuick(['--autoplay-policy=document-user-activation-required']);
afterAll(() => Promise.all([browser.close(), project.remove()]));

const secondsOf = (text) => expect.closeTo((renderSfxr(text).length - 44) / 2 / 44_100, 3);

/** The length of each sound that the page has begun to play, through any reloads. */
async function listen(page) {
  const heard = [];
  page.on(
    'console',
    (line) => line.text().startsWith('heard') && heard.push(+line.text().slice(6)),
  );
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      return play.call(this).then(() => console.log(`heard ${this.duration}`));
    };
    setInterval(() => window.step?.(1), 20);
  });
  return heard;
}

test('saving a .sfxr file plays it, and the game has the new sound', async () => {
  const page = await browser.newPage();
  const heard = await listen(page);
  const player = await Player.open(page, `${url}?level=1-first-steps`, 'Game');
  const inGame = (key) => player.read((key) => window.game.cache.audio.get(key).duration, key);
  await page.mouse.click(300, 300);
  await player.read(() => {
    window.isFirstLoad = true;
    window.dispatchEvent(new Event('blur')); // as when the editor takes the focus
  });

  const expected = [];
  const hear = (text) => {
    expected.push(secondsOf(text));
    return expect.poll(() => heard).toEqual(expected);
  };
  save('coin.sfxr', 'jump 2');
  await hear('jump 2');
  expect(await inGame('coin')).toEqual(secondsOf('jump 2'));
  save('coin.sfxr', 'jump 2'); // to hear it once more
  await hear('jump 2');
  expect(await player.read(() => window.isFirstLoad)).toBe(true);

  // Each of these reloads the page: a new key, a mended file, and a sound that the game holds.
  save('Zap #2.sfxr', 'laserShoot 3');
  await hear('laserShoot 3');
  save('coin.sfxr', 'jmup');
  await page.locator('vite-error-overlay .message-body', { hasText: 'The presets are' }).waitFor();
  save('coin.sfxr', 'jump 3');
  await hear('jump 3');
  await player.read(() => void (window.held = window.game.sound.add('coin')));
  save('coin.sfxr', 'jump 4');
  await hear('jump 4');
  expect(await player.read(() => window.held)).toBeUndefined();
  expect(await inGame('coin')).toEqual(secondsOf('jump 4'));
  expect(player.errors).toEqual([]);
  await page.close();
});

test('a page that may not sound yet asks for a click', async () => {
  // Playwright's evaluate counts as a gesture, so the page reports by itself.
  const page = await browser.newPage();
  const heard = await listen(page);
  const said = [];
  page.on('console', (line) => said.push(line.text()));
  await page.addInitScript(() =>
    setInterval(() => {
      if (window.game?.scene.isActive('Intro'))
        console.log(document.querySelector('output')?.textContent ?? 'ready');
    }, 50),
  );
  await page.goto(url);
  await expect.poll(() => said).toContain('ready');
  save('coin.sfxr', 'powerUp 5');
  await expect.poll(() => said).toContain('Click the game to hear coin.sfxr.');
  expect(heard).toEqual([]);
  await page.mouse.click(300, 300);
  await expect.poll(() => heard).toEqual([secondsOf('powerUp 5')]);
  await page.close();
});
