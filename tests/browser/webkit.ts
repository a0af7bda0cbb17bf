// Playwright drives only its own build of WebKit. This is as much of its page as the tests need, over WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import { findBrowser } from './launch.ts';

const KEYS = {
  Enter: '\uE006',
  Escape: '\uE00C',
  Space: ' ',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Safari's engine, on a display of its own. It has one page, which must come from `primed`. */
export async function launchWebKit() {
  const [program, port] = [findBrowser('WEBKIT_DRIVER', ['WebKitWebDriver']), await freePort()];
  const driver = spawn('xvfb-run', ['-a', program, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await once(driver, 'spawn');
  const stop = () => void process.kill(-driver.pid);
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  };
  try {
    await vi.waitFor(() => send('status'), { timeout: 60_000, interval: 100 });
    const capabilities = { alwaysMatch: { timeouts: { script: 200_000 } } };
    const session = `session/${(await send('session', { capabilities })).sessionId}`;
    return {
      newPage: async () => pageOf((path, body) => send(`${session}/${path}`, body)),
      close: () => send(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

function pageOf(send) {
  let [isInFrame, onError] = [false, () => {}];
  const enter = async (wanted) => {
    if (wanted !== isInFrame) await send('frame', { id: wanted ? 0 : null });
    isInFrame = wanted;
  };
  const evaluator = (inFrame) => async (code, argument) => {
    await enter(inFrame);
    // As text, since WebDriver would round a number.
    const script = `const value = ${typeof code === 'string' ? code : `(${code})(JSON.parse(arguments[0]))`};
      return JSON.stringify({ value, errors: window.errors?.splice(0) });`;
    const args = [JSON.stringify(argument ?? null)];
    const { value, errors = [] } = JSON.parse(await send('execute/sync', { script, args }));
    for (const message of errors) onError({ message });
    return value;
  };
  const navigate = (path, body) => ((isInFrame = false), send(path, body));
  const type = (key, ...types) => {
    const actions = types.map((type) => ({ type, value: KEYS[key] ?? key }));
    // The driver remembers one letter for each keyboard, and would never let go of the others.
    return send('actions', { actions: [{ type: 'key', id: `keyboard ${key}`, actions }] });
  };
  return {
    on: (_pageerror, listener) => (onError = listener),
    goto: (url) => navigate('url', { url }),
    reload: () => navigate('refresh', {}),
    close: () => navigate('url', { url: 'about:blank' }),
    evaluate: evaluator(false),
    frames: () => [{ evaluate: evaluator(true) }],
    keyboard: {
      down: (key) => type(key, 'keyDown'),
      up: (key) => type(key, 'keyUp'),
      press: (key) => type(key, 'keyDown', 'keyUp'),
    },
  };
}
