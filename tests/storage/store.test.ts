import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { Saves, Store } from '../../src/systems/storage';

const fields = { coins: v.optional(v.number(), 0), bag: v.optional(v.array(v.string()), []) };
const open = (saves = new Saves('game'), migrations = []) =>
  new Store(saves, 'save', fields, migrations);
const stored = (version, data) => JSON.stringify({ version, data });
const fail = () => {
  throw new Error('refused');
};

afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
});

test("data comes back under the game's own id, and under no other", () => {
  open().update((data) => data.bag.push('key'));
  expect(Object.keys(localStorage)).toEqual(['game:save']);
  expect(open().data).toEqual({ coins: 0, bag: ['key'] });
  expect(open(new Saves('other')).data).toEqual({ coins: 0, bag: [] });
});

test('migrations run in order from the stored version', () => {
  const migrations = [({ gold }) => ({ cents: gold * 100 }), ({ cents }) => ({ coins: cents + 1 })];
  localStorage.setItem('game:save', stored(1, { gold: 3 }));
  expect(open(undefined, migrations).data.coins).toBe(301);
  localStorage.setItem('game:save', stored(2, { cents: 3 }));
  open(undefined, migrations).update(() => {});
  expect(localStorage.getItem('game:save')).toBe(stored(3, { coins: 4, bag: [] }));
});

test('a field from another build, and what another tab saved, survive an update', () => {
  const store = open();
  localStorage.setItem('game:save', stored(1, { bag: ['map'], hat: 'red' }));
  store.update((data) => data.coins++);
  expect(open().data).toEqual({ coins: 1, bag: ['map'], hat: 'red' });
});

test.each([
  ['{"version":1,"da', /damaged/, []],
  ['null', /damaged/, []],
  ['', /damaged/, []],
  [stored(1, { coins: 'many', bag: ['map'] }), /damaged/, ['map']],
  [stored(2, { coins: 5 }), /newer version/, []],
])('%s is set aside, and the game goes on', (text, notice, bag) => {
  localStorage.setItem('game:save:set-aside-1', 'an earlier one');
  localStorage.setItem('game:save', text);
  const saves = new Saves('game');
  open(saves).update((data) => data.coins++);
  expect({ ...localStorage }).toEqual({
    'game:save': expect.any(String),
    'game:save:set-aside-1': 'an earlier one',
    'game:save:set-aside-2': text,
  });
  expect(open().data).toEqual({ coins: 1, bag });
  expect(saves.notices).toEqual([expect.stringMatching(notice)]);
});

test('with no room to set a value aside, it is never overwritten', () => {
  localStorage.setItem('game:save', stored(2, { coins: 5 }));
  vi.spyOn(window.Storage.prototype, 'setItem').mockImplementationOnce(fail);
  const store = open();
  store.update((data) => data.coins++);
  expect(store.data.coins).toBe(1);
  expect(localStorage.getItem('game:save')).toBe(stored(2, { coins: 5 }));
});

test.each([
  ['blocked', () => vi.spyOn(window, 'localStorage', 'get').mockImplementation(fail)],
  ['full', () => vi.spyOn(window.Storage.prototype, 'setItem').mockImplementation(fail)],
])('%s storage falls back to memory, and says so once', (_name, breakStorage) => {
  breakStorage();
  const saves = new Saves('game');
  for (let i = 0; i < 3; i++) open(saves).update((data) => data.coins++);
  expect(open(saves).data.coins).toBe(3);
  expect(saves.notices).toEqual([expect.stringMatching(/blocked or full/)]);
});

test('an update that breaks the schema throws and loses nothing', () => {
  const store = open();
  store.update((data) => (data.coins = 2));
  expect(() => store.update((data) => (data.coins = NaN))).toThrow();
  expect(() => store.update((data) => (data.coins = Infinity))).toThrow();
  expect([store.data.coins, open().data.coins]).toEqual([2, 2]);
});

test('one bad entry in a record does not cost the others', () => {
  localStorage.setItem('game:save', stored(1, { times: { a: 1, b: 'soon', c: 3 } }));
  const times = v.optional(v.record(v.string(), v.number()), {});
  expect(new Store(new Saves('game'), 'save', { times }).data.times).toEqual({ a: 1, c: 3 });
});
