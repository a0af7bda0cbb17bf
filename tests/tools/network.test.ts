import { get } from 'node:http';
import os from 'node:os';
import { createLogger, createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tickstart } from '../../tools/vite/index.ts';
import { plainText } from '../../tools/terminal.ts';
import { project } from './assets/project.ts';

const QR_CODE = /(?:[█▀▄ ]{25,}\n?){13,}/;

/** `npm run dev -- --host` sets `host` to true. */
async function serve({ host, base }) {
  const wifi = [{ address: '192.168.1.20', family: 'IPv4', internal: false }];
  vi.spyOn(os, 'networkInterfaces').mockReturnValue({ wifi });
  const { root, cacheDir } = project({ '../../src/config.ts': "export const TITLE = 'Game';" });
  const printed = [];
  const server = await createServer({
    root,
    cacheDir,
    base,
    configFile: false,
    customLogger: { ...createLogger('silent'), info: (text) => printed.push(text) },
    plugins: [tickstart(), { name: 'bundle-nothing', configResolved: bundleNothing }],
    server: { port: 0, host },
  });
  onTestFinished(() => server.close().then(() => void vi.restoreAllMocks()));
  await server.listen();
  server.printUrls(); // as Vite's command does
  return { ...server.httpServer.address(), printed: printed.join('\n') };
}

function bundleNothing({ environments }) {
  Object.assign(environments.client.optimizeDeps, { noDiscovery: true, include: [] });
}

test('with no flag, the server listens on this machine alone, and prints no QR code', async () => {
  const { address, printed } = await serve({});
  expect(['127.0.0.1', '::1']).toContain(address);
  expect(printed).not.toMatch(QR_CODE);
});

test('with --host, it listens on every address, and prints a QR code', async () => {
  const { address, port, printed } = await serve({ host: true });
  expect(['0.0.0.0', '::']).toContain(address);
  expect(printed).toContain(`http://192.168.1.20:${port}/`);
  expect(printed).toMatch(QR_CODE);
});

test.each([
  ['./', '/__open-in-editor'],
  ['/game/', '/game/__open-in-editor'],
])('under the base %s, only this machine may open a file in the editor', async (base, path) => {
  const { port } = await serve({ host: '127.0.0.1', base });
  const statusFrom = (localAddress) =>
    new Promise((done, fail) => {
      const request = { host: '127.0.0.1', port, path, localAddress, agent: false };
      get(request, (response) => done(response.resume().statusCode)).on('error', fail);
    });
  // No file is named, so Vite answers 500 and opens nothing.
  expect([await statusFrom('127.0.0.1'), await statusFrom('127.0.0.2')]).toEqual([500, 403]);
});

test('no control character gets from a page to the terminal, and any letter does', () => {
  const controls = [...Array(0xa0).keys(), 0x202e, 0x2028].map((code) => String.fromCharCode(code));
  expect(plainText(controls.join(''))).toMatch(/^[ -~]+\n {2}[ -~]+$/);
  expect(plainText('é 宝 👩‍👧')).toBe('é 宝 👩‍👧');
});
