import { afterAll, afterEach, expect, test } from 'vitest';
import { launchQuick } from './launch.ts';
import { hostZip, Player, virtualDisplay } from './player.ts';

const host = await hostZip();
const browser = await launchQuick(['--autoplay-policy=document-user-activation-required']);
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), host.close()]));

const arrival = (player, key) =>
  player.until((key) => Boolean(window.game.sound.get(key)?.source), key);

async function inLevel() {
  const player = await Player.open(await browser.newPage(), host.pageUrl('game'));
  await player.click(0, 0);
  await arrival(player, 'menu');
  await player.step(1000);
  await player.startLevel();
  await arrival(player, 'level');
  return player;
}

/** A gain takes its new value when the audio thread gets to it. */
const reachVolume = (player, key, volume) =>
  player.until(
    ([key, volume]) => Math.abs(window.game.sound.get(key).volume - volume) < 1e-3,
    [key, volume],
  );

test('nothing plays or piles up before the first gesture, and then the music starts', async () => {
  // Playwright's evaluate counts as a gesture, so the page reports by itself.
  const page = await browser.newPage();
  const reports = [];
  page.on(
    'console',
    (message) => message.text().startsWith('audio') && reports.push(message.text()),
  );
  await page.addInitScript(virtualDisplay);
  await page.addInitScript(() =>
    setInterval(() => {
      window.step(1);
      const { sound, scene } = window.game ?? {};
      if (!scene?.isActive('Overlay')) return;
      if (sound.context.state !== 'running') scene.keys.Intro.audio.play('gem');
      console.log(`audio ${sound.context.state} [${sound.sounds.map(({ key }) => key)}]`);
    }, 20),
  );
  await page.goto(host.pageUrl('game'));
  await expect.poll(() => reports.length).toBeGreaterThan(20);
  expect(new Set(reports)).toEqual(new Set(['audio suspended []']));
  await page.mouse.click(640, 80);
  await expect.poll(() => reports.at(-1)).toBe('audio running [menu]');
});

test('music cross-fades between scenes, and ducks under pause', async () => {
  const player = await inLevel();
  await player.step(300);
  const levels = await player.read(() =>
    [...window.game.scene.keys.Game.audio.tracks].map(([key, { level }]) => [
      key,
      level > 0.2 && level < 0.8,
    ]),
  );
  expect(levels).toEqual([
    ['menu', true],
    ['level', true],
  ]);
  await reachVolume(player, 'level', 1);
  expect(
    await player.read(() => window.game.sound.getAllPlaying().map(({ key }) => key)),
  ).not.toContain('menu');
  await player.press('Escape');
  await reachVolume(player, 'level', 0.35);
  await player.press('Escape');
  await reachVolume(player, 'level', 1);
});

test('effects overlap up to a cap, each at its own volume', async () => {
  const player = await inLevel();
  const volumes = await player.read(() => {
    const { audio, sound } = window.game.scene.keys.Game;
    for (let i = 1; i <= 8; i++) audio.play('win', i / 8);
    return sound
      .getAllPlaying()
      .filter(({ key }) => key === 'win')
      .map(({ currentConfig }) => currentConfig.volume);
  });
  expect(volumes).toEqual([5, 6, 7, 8].map((i) => i / 8));
});

test("Phaser's own sounds follow the player's volumes, and the game's own master volume", async () => {
  const player = await inLevel();
  await player.read(() => {
    const { audio, sound, cache } = window.game.scene.keys.Game;
    const steady = sound.context.createBuffer(2, 480_000, 48_000); // mono would be panned down
    for (const channel of [0, 1]) steady.getChannelData(channel).fill(1);
    cache.audio.add('steady', steady);
    audio.volumes = { master: 0.5, music: 0, effects: 0.25 };
    sound.volume = 0.5;
    window.ear = sound.masterVolumeNode.connect(sound.context.createAnalyser());
    sound.play('steady', { loop: true });
  });
  await player.until(() => {
    const heard = new Float32Array(32);
    window.ear.getFloatTimeDomainData(heard);
    return heard.every((level) => Math.abs(level - 1 / 16) < 1e-3);
  });
});

test('slomo bends the pitch of the game, and not of the menu over it', async () => {
  const player = await inLevel();
  const rate = () => player.read(() => window.game.sound.get('level').totalRate);
  await player.read(() => void (window.game.scene.keys.Game.loop.slomo = 4));
  await player.step();
  expect(await rate()).toBe(0.5);
  await player.press('Escape');
  expect(await rate()).toBe(1);
});

test('fast-forward leaves nothing sounding, however the sounds were played', async () => {
  const player = await inLevel();
  const playing = await player.read(() => {
    const scene = window.game.scene.keys.Game;
    const own = scene.sound.add('win');
    scene.events.on('update', () => (own.play(), scene.audio.play('win')));
    scene.replay.fastForward(60);
    return scene.sound.getAllPlaying().map(({ key }) => key);
  });
  expect(playing).toContain('level');
  expect(playing).not.toContain('win');
  await player.until(() => !window.game.sound.mute);
});

test('sound comes back at the next key after an interruption', async () => {
  const player = await inLevel();
  await player.read(() => {
    window.game.sound.gameLostFocus = true; // as on a phone, where no focus event follows a call
    return window.game.sound.context.suspend();
  });
  await player.step(500);
  expect(await player.read(() => window.game.sound.context.state)).toBe('suspended');
  await player.press('d');
  await player.until(() => window.game.sound.context.state === 'running');
  expect(
    await player.read(() => window.game.sound.getAll('level').map(({ isPlaying }) => isPlaying)),
  ).toEqual([true]);
});

test('with no Web Audio the game plays in silence', async () => {
  const page = await browser.newPage();
  await page.addInitScript(() => delete window.AudioContext);
  const player = await Player.open(page, host.pageUrl('game'));
  await player.click(0, 0);
  await player.press('Enter');
  await player.reach('Game');
  await page.keyboard.down('d');
  await player.step(1200);
  expect(await player.read(() => window.game.scene.keys.Game.gems.found)).toBeGreaterThan(0);
  expect(player.errors).toEqual([]);
});
