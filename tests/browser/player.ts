import { hostGames, readZip, RELEASE_ZIP } from '../../tools/itch/host.ts';
import { PATIENCE_MS } from './launch.ts';

export const zip = () => readZip(RELEASE_ZIP);
export const hostZip = (size = { width: 640, height: 360 }, game = zip()) =>
  hostGames({ game }, size);

/** A game that sets up its own page for a player, since WebDriver cannot run a script ahead of it. */
export function primed(files, ...scripts) {
  const script = [virtualDisplay, keepErrors, ...scripts].map((it) => `(${it})();`).join('');
  const page = new TextDecoder().decode(files.get('index.html'));
  const whole = page.replace('<script', (first) => `<script>${script}</script>${first}`);
  return new Map([...files, ['index.html', Buffer.from(whole)]]);
}

function keepErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(`${reason}`));
}

/** Runs in the page before the game: frames come only from `step`, and pixels only for `paint`. */
export function virtualDisplay() {
  if (window.step) return;
  let [now, id] = [0, 0];
  const waiting = new Map();
  performance.now = () => Math.floor(now);
  Date.now = () => 1.7e12 + Math.floor(now);
  window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  // Without a graphics card, filling 1920×1080 pixels takes longer than all the rest.
  for (const [context, methods] of [
    [WebGLRenderingContext, ['drawArrays', 'drawElements', 'clear']],
    [CanvasRenderingContext2D, ['drawImage', 'fillRect', 'fill']],
  ]) {
    for (const name of methods) {
      const real = context.prototype[name];
      context.prototype[name] = function (...args) {
        if (window.paint || this.canvas !== window.game?.canvas) real.apply(this, args);
      };
    }
  }
  window.step = (ms, hertz = 60) => {
    for (let n = Math.max(1, Math.round((ms * hertz) / 1000)); n > 0; n--) {
      now += 1000 / hertz;
      for (const [id, frame] of [...waiting]) if (waiting.delete(id)) frame(Math.floor(now));
    }
  };
  window.active = () =>
    window.game?.scene
      .getScenes()
      .map(({ scene }) => scene.key)
      .filter((key) => !['Overlay', 'Hud'].includes(key))
      .join();
  window.menu = () =>
    window.game.scene.keys[window.active()].children.list.find((child) => child.items);
}

/** Someone at the game, in a page of Playwright, Puppeteer or webkit.ts. */
export class Player {
  errors = [];

  static async open(page, url, first = 'Intro') {
    const player = Object.assign(new Player(), { page });
    page.setDefaultTimeout?.(PATIENCE_MS);
    page.on('pageerror', (error) => player.errors.push(error.message));
    await (page.addInitScript ?? page.evaluateOnNewDocument)?.call(page, virtualDisplay);
    await page.goto(url);
    if (first) await player.reach(first);
    return player;
  }

  get frame() {
    return this.page.frames().at(-1);
  }

  read(read, argument) {
    return this.frame.evaluate(read, argument);
  }

  step(ms = 100, hertz = 60) {
    return this.read(([ms, hertz]) => window.step(ms, hertz), [ms, hertz]);
  }

  /** Steps frames until `check` holds in the page. Files and input events arrive in real time. */
  async until(check, argument) {
    for (let tries = 0; tries < 1500; tries++) {
      // A page that is reloading answers with an error.
      const result = await this.step(1)
        .then(() => this.read(check, argument))
        .catch(() => undefined);
      if (result) return result;
      await new Promise((done) => setTimeout(done, 15));
    }
    throw new Error(
      `Never true: ${check} (${argument}). ${await this.read(() => window.active())} ${this.errors}`,
    );
  }

  reach(key) {
    return this.until((key) => window.active() === key, key);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.step();
    }
  }

  /** Where a point of the 1920×1080 layout, with 0, 0 in its middle, is on the page. */
  async spot(x, y) {
    const box = (element) => element.getBoundingClientRect().toJSON();
    const [outer, inner] = [
      await this.page.$eval('iframe', box),
      await this.frame.$eval('#stage canvas', box),
    ];
    return {
      x: outer.x + inner.x + (x / 1920 + 0.5) * inner.width,
      y: outer.y + inner.y + (y / 1080 + 0.5) * inner.height,
    };
  }

  /** The index of a menu's item, the index selected now, and how far down the item is. */
  item(label) {
    return this.read((label) => {
      const { items, selected, y, height, rowCount } = window.menu();
      const index = items.findIndex((item) => item.label.includes(label));
      if (index < 0) throw new Error(`No "${label}" in ${window.active()}`);
      return { index, selected, y: y + ((index + 0.5) * height) / rowCount };
    }, label);
  }

  async click(x, y) {
    const spot = await this.spot(x, y);
    await this.page.mouse.click(spot.x, spot.y);
    await this.step();
  }

  async startLevel(level = '1-first-steps') {
    await this.read(
      (level) => void window.game.scene.keys[window.active()].scene.start('Game', { level }),
      level,
    );
    await this.reach('Game');
  }

  async fault() {
    // A test throws from a timer, since the page hears nothing of what is thrown in `step`. That goes first.
    await this.read(() => new Promise((done) => setTimeout(done))).catch(() => {});
    return this.until(() => document.querySelector('#fault[open] pre')?.textContent);
  }
}

/** A replay's input as a list of { ticks, held }, for a player to repeat. */
export function moves({ input, ticks }) {
  const changes = [];
  for (const [action, list] of Object.entries(input.changes)) {
    for (let i = 0, tick = 0; i < list.length; i += 2)
      changes.push([(tick += list[i]), action, list[i + 1]]);
  }
  const starts = [...new Set([1, ...changes.map(([tick]) => tick)])].sort((a, b) => a - b);
  const held = new Set();
  return starts.map((start, i) => {
    for (const [tick, action, value] of changes)
      if (tick === start) held[value ? 'add' : 'delete'](action);
    return { ticks: (starts[i + 1] ?? ticks + 1) - start, held: [...held] };
  });
}
