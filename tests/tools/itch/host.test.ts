import { expect, onTestFinished, test } from 'vitest';
import { hostGames } from '../../../tools/itch/host.ts';

const game = (text) =>
  new Map(['index.html', 'assets/игра 1.js'].map((path) => [path, Buffer.from(text)]));

async function start(options?) {
  const host = await hostGames({ one: game('first'), 'two "2"': game('second') }, options);
  onTestFinished(() => host.close());
  const page = async (name) => (await fetch(host.pageUrl(name))).text();
  const frameUrl = async (name) => new URL(/<iframe src="(.*?)"/.exec(await page(name))[1]);
  return { host, page, frameUrl };
}

test('games share an origin, which is not that of their pages', async () => {
  const { host, page, frameUrl } = await start({ width: 640, height: 360 });
  const [one, two] = [await frameUrl('one'), await frameUrl('two "2"')];
  expect(one.origin).toBe(two.origin);
  expect(one.hostname).not.toBe(new URL(host.pageUrl('one')).hostname);
  expect(await page('one')).toContain('width="640" height="360"');
  expect(await (await fetch(one)).text()).toBe('first');

  const script = await fetch(new URL('assets/игра 1.js?v=1', two));
  expect(script.headers.get('content-type')).toBe('text/javascript');
  expect(await script.text()).toBe('second');
  expect(host.refused).toEqual([]);
});

test('absolute paths, wrong case, missing files and folders get 403', async () => {
  const { host, frameUrl } = await start();
  const frame = await frameUrl('one');
  for (const link of ['/index.html', 'Index.html', '100%.png', 'assets/', './']) {
    expect((await fetch(new URL(link, frame))).status).toBe(403);
  }
  expect(host.refused).toEqual([
    '/index.html',
    '/html/one/Index.html',
    '/html/one/100%.png',
    '/html/one/assets/',
    '/html/one/',
  ]);
});

test('a port in use is an error that the caller can handle', async () => {
  const port = Number(new URL((await start()).host.pageUrl('one')).port);
  await expect(hostGames({}, { port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
});
