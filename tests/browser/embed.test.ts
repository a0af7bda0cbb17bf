import sharp from 'sharp';
import { afterAll, afterEach, expect, test } from 'vitest';
import { GAME_ID } from '../../src/config.ts';
import { hostGames } from '../../tools/itch/host.ts';
import { launchChromium, launchQuick } from './launch.ts';
import { hostZip, Player, zip } from './player.ts';

const [host, browser, withWebGL] = [await hostZip(), await launchQuick(), await launchChromium()];
afterEach(() =>
  Promise.all([...browser.contexts(), ...withWebGL.contexts()].map((context) => context.close())),
);
afterAll(() => Promise.all([browser.close(), withWebGL.close(), host.close()]));

const open = async (options, where = browser) =>
  Player.open(await where.newPage(options), host.pageUrl('game'));
const screen = (player) => player.read(() => window.active());

test('the mouse works the menus, and the green square is drawn', async () => {
  const player = await open({}, withWebGL);
  await player.click(0, 0);
  await player.click(0, (await player.item('Play')).y);
  await player.reach('Game');
  await player.step(1000);
  const at = await player.read(() => {
    const { player, cameras } = window.game.scene.keys.Game;
    window.paint = true;
    window.step(1);
    const { scrollX, scrollY, width } = cameras.main;
    const density = window.game.canvas.getAttribute('width') / width;
    const [left, top] = [player.x - scrollX, player.y - scrollY - player.displayHeight / 3];
    return {
      left: Math.round(left * density),
      top: Math.round(top * density),
      picture: window.game.canvas.toDataURL(),
    };
  });
  const picture = sharp(Buffer.from(at.picture.split(',')[1], 'base64'));
  const [red, green, blue] = await picture
    .extract({ left: at.left, top: at.top, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(green - Math.max(red, blue)).toBeGreaterThan(150);
});

test('a slider keeps the mouse when it strays, and a right click chooses nothing', async () => {
  const player = await open();
  const { mouse } = player.page;
  await player.click(0, 0);
  const settings = await player.spot(0, (await player.item('Settings')).y);
  await mouse.click(settings.x, settings.y, { button: 'right' });
  await player.step();
  expect(await screen(player)).toBe('Menu');

  await player.click(0, (await player.item('Settings')).y);
  const [from, to] = [
    await player.spot(200, (await player.item('Music')).y),
    await player.spot(800, 200),
  ];
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y);
  await mouse.up();
  expect(await player.read(() => window.game.scene.keys.Game.audio.volumes.music)).toBe(1);
});

test('no key scrolls the page around the game', async () => {
  const player = await open();
  await player.click(0, 0);
  await player.press('ArrowDown', 'PageDown', 'End', ' ');
  await player.page.screenshot(); // a scroll shows by the browser's next real frame
  expect(await player.page.evaluate(() => scrollY)).toBe(0);
});

test('a click outside pauses and lets go of the keys; a click on Resume gives them back', async () => {
  const player = await open();
  await player.click(0, 0);
  await player.startLevel();
  await player.page.keyboard.down('d');
  await player.page.mouse.click(5, 5);
  await player.page.keyboard.up('d');
  await player.reach('Pause');
  expect(
    await player.read(() => window.game.scene.keys.Pause.children.list.map(({ text }) => text)),
  ).toContain('Click Resume to go on');

  await player.click(0, (await player.item('Resume')).y);
  const held = () => player.read(() => window.game.scene.keys.Game.actions.held('right'));
  expect([await screen(player), await held()]).toEqual(['Game', false]);
  await player.page.keyboard.down('d');
  await player.step();
  expect(await held()).toBe(true);
});

test('the touch stick appears at the first touch, and works from the bar beside the canvas', async () => {
  const player = await open({ hasTouch: true });
  await player.page.$eval('iframe', (frame) => void (frame.width = 900));
  await player.until(() => window.game.canvas.offsetLeft > 100);
  await player.startLevel();
  const shown = () => player.read(() => window.game.scene.keys.Overlay.touch.visible);
  expect(await shown()).toBe(false);

  const session = await player.page.context().newCDPSession(player.page);
  for (const [type, y] of [
    ['touchStart', 200],
    ['touchMove', 0],
  ]) {
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [await player.spot(-1100, y)],
    });
  }
  await player.until(() => window.game.scene.keys.Game.actions.held('up'));
  expect(await shown()).toBe(true);
});

test('losing the WebGL context pauses until it is back', async () => {
  const player = await open({}, withWebGL);
  await player.click(0, 0);
  await player.startLevel();
  await player.read(() =>
    (window.loser = window.game.renderer.gl.getExtension('WEBGL_lose_context')).loseContext(),
  );
  await player.reach('Pause');
  await player.read(() => window.loser.restoreContext());
  await player.until(() => !window.game.renderer.contextLost);
  await player.press('Escape');
  expect([await screen(player), player.errors]).toEqual(['Game', []]);
});

test.each([
  [640, 360, 1],
  [400, 700, 3],
  [1200, 300, 2],
])(
  'the one canvas fits and centres in %i×%i at pixel ratio %i',
  async (width, height, deviceScaleFactor) => {
    const player = await open({ deviceScaleFactor });
    await player.page.$eval('iframe', (frame, size) => void Object.assign(frame, size), {
      width,
      height,
    });
    await player.until((width) => innerWidth === width, width);
    await player.step(1000);
    const { size, pixels, ratio, box } = await player.read(() => {
      const { canvas, scale } = window.game;
      const box = canvas.getBoundingClientRect().toJSON();
      return {
        size: [scale.width, scale.height],
        pixels: Number(canvas.getAttribute('width')),
        ratio: devicePixelRatio,
        box,
      };
    });
    expect(size).toEqual([1920, 1080]);
    expect(pixels).toBe(Math.max(Math.round(box.width * ratio), 960));
    expect(box.width).toBeCloseTo(Math.min(width, (height * 16) / 9), 0);
    expect(Math.abs(box.x + box.width / 2 - width / 2)).toBeLessThan(1);
    expect(Math.abs(box.y + box.height / 2 - height / 2)).toBeLessThan(1);
  },
);

test('listeners, sounds and textures are as many after 20 restarts as after 2', async () => {
  const page = await withWebGL.newPage();
  await page.addInitScript(() => {
    window.domListeners = 0;
    for (const [name, change] of [
      ['addEventListener', 1],
      ['removeEventListener', -1],
    ]) {
      const real = window[name];
      window[name] = (...args) => ((window.domListeners += change), real(...args));
    }
  });
  const player = await Player.open(page, host.pageUrl('game'));
  await player.click(0, 0);
  await player.startLevel();
  const restart = async (times) => {
    for (let i = 0; i < times; i++) {
      await player.read(() => window.game.scene.keys.Game.lose());
      await player.step(600, 20);
      await player.press('Escape', 'ArrowDown', 'Enter');
    }
    await player.until(() => window.game.sound.sounds.length === 1);
    return player.read(() => {
      const { events, scale, input, sound, anims, textures, renderer, scene } = window.game;
      const ofScenes = scene.scenes.flatMap((s) => [s.events, s.input, s.input.keyboard, s.load]);
      const emitters = [
        events,
        scale,
        input.events,
        sound,
        anims,
        textures,
        renderer,
        scene.keys.Game.controls.events,
        ...ofScenes,
      ];
      return {
        listeners: emitters.map((emitter) =>
          emitter.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0),
        ),
        domListeners: window.domListeners,
        sounds: sound.sounds.map(({ key }) => key),
        textures: [textures.getTextureKeys().length, renderer.glTextureWrappers.length],
      };
    });
  };
  const afterTwo = await restart(2);
  expect(afterTwo.sounds).toEqual(['level']);
  expect(await restart(18)).toEqual(afterTwo);
});

test('two games from this template on one origin keep separate saves', async () => {
  const renamed = ([path, bytes]) => [
    path,
    path.endsWith('.js')
      ? Buffer.from(Buffer.from(bytes).toString().replaceAll(GAME_ID, 'another'))
      : bytes,
  ];
  const shared = await hostGames({ first: zip(), second: new Map([...zip()].map(renamed)) });
  const page = await browser.newPage();
  const player = await Player.open(page, shared.pageUrl('first'));
  const turnDown = async (game, ...keys) => {
    await page.goto(shared.pageUrl(game));
    await player.reach('Intro');
    await player.click(0, 0);
    await player.click(0, (await player.item('Settings')).y);
    await player.press(...keys);
    return player.read(() => window.game.scene.keys.Game.audio.volumes.master);
  };
  expect(await turnDown('first', 'ArrowLeft', 'ArrowLeft')).toBe(0.6);
  expect(await turnDown('second', 'ArrowLeft')).toBe(0.7);
  expect(await turnDown('first')).toBe(0.6);
  expect((await player.read(() => Object.keys(localStorage))).sort()).toEqual([
    'another:save',
    `${GAME_ID}:save`,
  ]);
  await shared.close();
});

test('with storage blocked the game starts, and says so', async () => {
  const page = await browser.newPage();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('', 'SecurityError');
      },
    }),
  );
  const player = await Player.open(page, host.pageUrl('game'));
  await player.step();
  expect(await player.read(() => window.game.scene.keys.Overlay.notice.last.text)).toMatch(
    /blocked or full/,
  );
});

test('fullscreen goes on and off from the settings', async () => {
  const player = await open();
  await player.click(0, 0);
  await player.click(0, (await player.item('Settings')).y);
  await player.click(0, (await player.item('Fullscreen')).y);
  await player.until(
    () => document.fullscreenElement && window.menu().view.rows[3].value.text === 'On',
  );
  await player.press('Enter');
  await player.until(
    () => !document.fullscreenElement && window.menu().view.rows[3].value.text === 'Off',
  );
  expect(player.errors).toEqual([]);
});

test('the debug panel is not in the release, and the Lab loads only when opened', async () => {
  const page = await browser.newPage();
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  const player = await Player.open(page, host.pageUrl('game'));
  await player.click(0, 0);
  const before = scripts.length;
  await player.click(0, (await player.item('Loop Lab')).y);
  await player.until(() => document.querySelector('.lil-gui'));
  expect(scripts.length).toBeGreaterThan(before);
  expect([...zip()].filter(([, bytes]) => Buffer.from(bytes).includes('rewind to tick'))).toEqual(
    [],
  );
});
