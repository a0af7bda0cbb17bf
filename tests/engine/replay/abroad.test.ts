// What a run takes from the page: the time zone, storage, and code that is no part of it.
import { afterEach, expect, test, vi } from 'vitest';
import { outsideRun } from '../../../src/systems/engine/loop';
import { watch } from './bare';
import { log } from './games';
import { display, made, open, recorded, scene } from './opened';

afterEach(() => {
  display.close();
  localStorage.clear();
  vi.unstubAllEnvs();
});

test('a daily seed from the local date replays in another time zone', async () => {
  const localDates = () => {
    const evening = new Date(Date.UTC(2026, 11, 31, 20));
    return [
      [evening.getFullYear(), evening.getMonth(), evening.getDate(), evening.getDay()],
      [evening.toDateString(), evening.toLocaleDateString('en-CA'), `${evening}`],
      [new Intl.DateTimeFormat('en-CA').format(evening), evening.getTimezoneOffset()],
      [
        +new Date(2027, 0, 1),
        Date.parse('2027-01-01T00:00'),
        evening.setHours(0, 0, 0, 0),
        +evening,
      ],
    ];
  };
  vi.stubEnv('TZ', 'Pacific/Auckland');
  await open(made({ create: () => log.push(...localDates()) }));
  display.run(100);
  const { replay, seen } = recorded();
  expect(seen).toEqual(localDates());

  vi.stubEnv('TZ', 'America/Los_Angeles');
  expect([seen[0], localDates()[0]]).toEqual([
    [2027, 0, 1, 5],
    [2026, 11, 31, 4],
  ]);
  expect((await watch(display, replay, 60)).log).toEqual(seen);
});

test.each([
  ['inside', (code) => scene.loop.run.act(code)],
  ['outside', (code) => code()],
])('localStorage is a real Storage %s a run', async (_where, call) => {
  const { Storage, StorageEvent } = window;
  await open(made({}));
  Storage.prototype.setObject = function (key, value) {
    this.setItem(key, JSON.stringify(value));
  };
  call(() => {
    localStorage.setObject('bag', [1]);
    log.push(Storage.prototype.getItem.call(localStorage, 'bag'));
    log.push(new StorageEvent('storage', { storageArea: localStorage }).storageArea);
  });
  delete Storage.prototype.setObject;
  expect([log[0], log[1] === localStorage]).toEqual(['[1]', true]);
});

test('storage that a game holds from before its run is recorded, and a replay writes nothing to it', async () => {
  const held = localStorage;
  held.setItem('gold', '5');
  await open(made({ create: () => held.setItem('gold', log.push(held.getItem('gold')) + 8) }));
  display.run(100);
  const { replay } = recorded();
  held.setItem('gold', '70');
  expect([(await watch(display, replay, 60)).log, held.getItem('gold')]).toEqual([['5'], '70']);
});

test("code that outsideRun calls has the page's timers, and uses up none of the run's numbers", async () => {
  await open(made({ update: () => log.push(Math.random()) }));
  display.run(50);
  let advert;
  scene.loop.run.act(() => {
    advert = outsideRun(() => new Promise((done) => setTimeout(() => done(Math.random()), 1)));
    outsideRun(Math.random);
  });
  expect(await advert).toBeLessThan(1); // no frame has passed, so no timer of the run could have fired
  display.run(50);
  const { replay, seen } = recorded();
  expect((await watch(display, replay, 60)).log).toEqual(seen);
});
