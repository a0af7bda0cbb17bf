// Two ways to play the puzzle template in a page. They only look at the game, and act through one device.
import { Player } from './player.ts';

/** Runs in the page. Finds what a player would see, as points on the page. */
function eyes() {
  const top = () => window.game.scene.keys[window.active().split(',').at(-1)];
  const all = (list) => list.flatMap((object) => [object, ...all(object.list ?? [])]);
  window.shown = () => all(top().children.list).filter((object) => object.visible);
  window.said = () => window.shown().flatMap(({ text }) => text || []);
  window.focused = () => document.querySelector('[role=status]').textContent;
  window.onPage = ({ x, y }) => {
    const view = top().cameras.main.worldView;
    const box = window.game.canvas.getBoundingClientRect();
    return {
      x: box.x + ((x - view.x) / view.width) * box.width,
      y: box.y + ((y - view.y) / view.height) * box.height,
    };
  };
  window.spotOf = (words) => {
    const { centerX, centerY } = window
      .shown()
      .find(({ text }) => text === words)
      .getBounds();
    return window.onPage({ x: centerX, y: centerY });
  };
}

async function open(browser, url, options) {
  const page = await browser.newPage(options);
  await page.addInitScript(eyes);
  return Player.open(page, url);
}

export async function byTouch(browser, url) {
  const viewport = { width: 390, height: 844 };
  const player = await open(browser, url, { viewport, hasTouch: true, isMobile: true });
  const session = await player.page.context().newCDPSession(player.page);
  const send = async (type, ...touchPoints) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await player.step(50);
  };
  const tapAt = async (spot) => {
    await send('touchStart', spot);
    await send('touchEnd');
    await player.step(600);
  };
  const tap = async (words) => tapAt(await player.read((words) => window.spotOf(words), words));
  return {
    player,
    send,
    tapAt,
    skip: () => tapAt({ x: 195, y: 400 }),
    choose: tap,
    /** `pick` takes one of the open drop zones. */
    async move(pick = (zones) => zones[0], whileHeld = async () => {}) {
      const from = await player.read(() =>
        window.onPage(window.game.scene.keys.Game.pieces.find(({ input }) => input.enabled)),
      );
      await send('touchStart', from);
      const zones = await player.until(() => {
        const open = window.shown().filter(({ input }) => input?.dropZone && input.enabled);
        return window.game.scene.keys.Game.held && open.map(window.onPage);
      });
      await send('touchMove', pick(zones));
      // Touch moves are delivered with the browser's next real frame.
      await player.until(() => window.game.scene.keys.Game.held.input.target !== null);
      await whileHeld();
      await send('touchEnd');
      await player.step(900);
    },
    async sign(whileTyping = async () => {}) {
      await tap('Your name');
      // A phone's keyboard sends text, and no keys until its Enter.
      await player.page.keyboard.insertText('AB');
      await player.step();
      await whileTyping();
      await tap('Finish');
    },
  };
}

export async function byPad(browser, url) {
  const player = await open(browser, url, { viewport: { width: 1280, height: 720 } });
  const BUTTONS = { A: 0, B: 1, X: 2, Start: 9, up: 12, down: 13, left: 14, right: 15 };
  const press = (...names) =>
    player.read(
      (indices) => {
        for (const pressed of indices.flatMap((index) => [index, -1])) {
          const buttons = Array.from({ length: 17 }, (_, i) => ({ value: Number(i === pressed) }));
          const pad = { index: 0, connected: true, mapping: 'standard', buttons, axes: [0, 0] };
          navigator.getGamepads = () => [pad];
          window.step(50);
        }
      },
      names.map((name) => BUTTONS[name]),
    );
  const confirm = async () => {
    await press('A');
    await player.step(900);
  };
  return {
    player,
    press,
    skip: confirm,
    async choose(words) {
      const { index, selected } = await player.item(words);
      await press(...Array(Math.abs(index - selected)).fill(index > selected ? 'down' : 'up'));
      await confirm();
    },
    async move(steps = ['up'], whileHeld = async () => {}) {
      for (let tries = 0; !/^Piece/.test(await player.read(() => window.focused())); tries++) {
        if (tries > 2) throw new Error('The focus does not come back to the tray.');
        await press('up');
      }
      await press('A', ...steps);
      await whileHeld();
      await confirm();
    },
    async sign(whileTyping = async () => {}) {
      await press('A', 'A', 'right', 'A');
      await whileTyping();
      await press('down', 'down', 'down', 'down', 'right', 'right', 'right');
      await confirm();
    },
  };
}
