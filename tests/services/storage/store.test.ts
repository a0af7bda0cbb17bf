import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { LevelStores, Saves, Store } from '../../../src/systems/services/storage';

const fields = { coins: v.optional(v.number(), 0), bag: v.optional(v.array(v.string()), []) };
const open = (saves = new Saves('game'), migrations = []) =>
  new Store(saves, 'save', fields, { migrations });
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

test('with no room to set a value aside, it is not overwritten until there is', () => {
  localStorage.setItem('game:save', 'spoilt');
  const full = vi.spyOn(window.Storage.prototype, 'setItem').mockImplementation(fail);
  const store = open();
  store.update((data) => data.coins++);
  expect([store.data.coins, localStorage.getItem('game:save')]).toEqual([1, 'spoilt']);
  full.mockRestore();
  store.update((data) => data.coins++);
  expect([open().data.coins, localStorage.getItem('game:save:set-aside-1')]).toEqual([2, 'spoilt']);
});

test.each([
  ['from a newer version', stored(2, { gold: 500 }), []],
  ['whose migration throws', stored(1, { gold: 500 }), [fail]],
])('a save %s stays whole for the build that can read it', (_name, text, migrations) => {
  localStorage.setItem('game:save', text);
  const saves = new Saves('game');
  open(saves, migrations).update((data) => data.coins++);
  expect([localStorage.getItem('game:save'), open(undefined, migrations).data.coins]).toEqual([
    text,
    1,
  ]);
  expect(saves.notices).toEqual([expect.stringContaining('kept as it is')]);
  expect(open(undefined, [(old) => old]).data.gold).toBe(500);
});

test('a newer version in another tab is not overwritten either', () => {
  const store = open();
  store.update((data) => (data.coins = 3));
  localStorage.setItem('game:save', stored(2, { coins: 9 }));
  store.update((data) => data.coins++);
  expect([store.data.coins, localStorage.getItem('game:save')]).toEqual([
    4,
    stored(2, { coins: 9 }),
  ]);
});

test('a copy that the first release set aside fills in what has not been set since, once', () => {
  const more = { ...fields, times: v.optional(v.record(v.string(), v.number()), {}) };
  const reopen = (migrations) => new Store(new Saves('game'), 'save', more, { migrations });
  const copy = stored(2, { coins: 500, bag: ['old'], times: { a: 1, b: 2 } });
  Object.assign(localStorage, {
    'game:save': stored(1, { coins: 0, bag: ['new'], times: { b: 3 } }),
    'game:save:set-aside-1': 'spoilt',
    'game:save:set-aside-2': copy,
  });
  expect(reopen([]).data.coins).toBe(0);
  const store = reopen([(old) => old]);
  expect(store.data).toEqual({ coins: 500, bag: ['new'], times: { a: 1, b: 3 } });
  expect(othersOf(store)).toEqual([{ coins: 500, bag: ['old'], times: { a: 1, b: 2 } }]);
  store.update((data) => (data.coins = 0));
  expect([
    reopen([(old) => old]).data.coins,
    localStorage.getItem('game:save:set-aside-2'),
  ]).toEqual([0, copy]);
});

test.each([
  ['throws', () => vi.spyOn(window, 'localStorage', 'get').mockImplementation(fail)],
  ['is damaged', () => localStorage.setItem('game:save', '{"ver')],
  ['is cleared', () => localStorage.clear()],
])('progress outlives storage that %s in mid-game', (_name, spoil) => {
  const store = open();
  store.update((data) => (data.coins = 500));
  spoil();
  store.update((data) => data.bag.push('key'));
  expect(store.data).toEqual({ coins: 500, bag: ['key'] });
  vi.restoreAllMocks();
  store.versions.saves.flush();
  expect(open().data).toEqual({ coins: 500, bag: ['key'] });
});

function withGhosts(saves = new Saves('game')) {
  new LevelStores(saves, 'ghost', {}, { isForShow: true });
  return saves;
}

test('ghosts make way for the save, as few as it takes and none in vain, and wait in memory', () => {
  const ghosts = () => Object.keys(localStorage).filter((key) => key.includes(':ghost:'));
  for (const key of ['game:ghost:a', 'game:ghost:b', 'other:ghost:a'])
    localStorage.setItem(key, 'x'.repeat(1.6e6));
  const saves = withGhosts();
  const store = open(saves);
  store.update((data) => (data.bag = ['x'.repeat(5e6)]));
  expect([ghosts().length, localStorage.getItem('game:save')]).toEqual([3, null]);
  store.update((data) => (data.bag = ['x'.repeat(1e6)]));
  expect([ghosts().length, open().data.bag[0].length]).toEqual([2, 1e6]);
  expect(ghosts()).toContain('other:ghost:a');
  expect(['ghost:a', 'ghost:b'].map((name) => saves.read(name).length)).toEqual([1.6e6, 1.6e6]);
  expect(saves.notices).toContainEqual(expect.stringContaining('save it to a file'));
  store.update((data) => (data.bag = []));
  expect(ghosts().length).toBe(3);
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
  expect(() => store.update((data) => (data.coins = NaN))).toThrow('"coins"');
  expect([store.data.coins, open().data.coins]).toEqual([2, 2]);
});

test('one bad entry in a record does not cost the others', () => {
  localStorage.setItem('game:save', stored(1, { times: { a: 1, b: 'soon', c: 3 } }));
  const times = v.optional(v.record(v.string(), v.number()), {});
  expect(new Store(new Saves('game'), 'save', { times }).data.times).toEqual({ a: 1, c: 3 });
});

test("a write that is tried again loses nothing of another tab's", () => {
  const fields = {
    best: v.optional(v.record(v.string(), v.number()), {}),
    vol: v.optional(v.number(), 1),
  };
  const [a, b] = [0, 1].map(() => new Store(new Saves('p2'), 'save', fields));
  vi.spyOn(window, 'localStorage', 'get').mockImplementation(fail);
  a.update((d) => (d.vol = 0.5));
  vi.restoreAllMocks();
  b.update((d) => (d.best.one = 17));
  a.versions.saves.flush();
  expect(new Store(new Saves('p2'), 'save', fields).data.best).toEqual({ one: 17 });
});

test('nor of a save that could not be read at the start', () => {
  const fields = { coins: v.optional(v.number(), 0), vol: v.optional(v.number(), 1) };
  new Store(new Saves('p3'), 'save', fields).update((d) => (d.coins = 500));
  vi.spyOn(window, 'localStorage', 'get').mockImplementation(fail);
  const a = new Store(new Saves('p3'), 'save', fields);
  a.update((d) => (d.vol = 0.5));
  vi.restoreAllMocks();
  a.versions.saves.flush();
  expect(new Store(new Saves('p3'), 'save', fields).data.coins).toBe(500);
});

test('progress made under a broken migration is there once it is mended', () => {
  const fields = { best: v.optional(v.record(v.string(), v.number()), {}) };
  new Store(new Saves('p4'), 'save', fields).update((d) => (d.best.one = 1));
  new Store(new Saves('p4'), 'save', fields, { migrations: [fail] }).update(
    (d) => (d.best.two = 2),
  );
  expect(
    new Store(new Saves('p4'), 'save', fields, { migrations: [(old) => old] }).data.best,
  ).toEqual({
    one: 1,
    two: 2,
  });
});

const rich = {
  ...fields,
  volume: v.optional(v.number(), 1),
  bestMs: v.optional(v.record(v.string(), v.number()), {}),
};
const better = (a, b) =>
  Object.fromEntries(
    [...Object.entries(a), ...Object.entries(b)].sort(([, one], [, other]) => other - one),
  );
const tab = (
  name = 'save',
  own = rich,
  options = own === rich ? { join: { bestMs: better } } : {},
) => new Store(new Saves('game'), name, own, options);
const othersOf = (store) => store.versions.others().map(({ data }) => data);
function whileFull(act) {
  const full = vi.spyOn(window.Storage.prototype, 'setItem').mockImplementation(fail);
  act();
  full.mockRestore();
}

test.each([
  ['the page is hidden', (store) => store.versions.saves.flush()],
  ['it is read', (store) => store.data],
  ['it is updated', (store) => store.update(() => {})],
  ['another store is written', (store) => store.versions.saves.write('other', '')],
])("a failed write is joined to another tab's, or kept beside it, when %s", (_name, retry) => {
  const [a, b] = [tab(), tab()];
  const mine = { coins: 5, bag: ['key'], volume: 0.5, bestMs: { one: 9000, two: 1000, three: 7 } };
  whileFull(() => a.update((data) => Object.assign(data, mine)));
  b.update((data) =>
    Object.assign(data, { coins: 500, bag: ['map'], bestMs: { one: 4000, two: 2000 } }),
  );
  retry(a);
  const both = {
    coins: 500,
    bag: ['map'],
    volume: 0.5,
    bestMs: { one: 4000, two: 1000, three: 7 },
  };
  expect([JSON.parse(localStorage.getItem('game:save')).data, a.data, b.data]).toEqual([
    both,
    both,
    both,
  ]);
  expect(othersOf(b)).toEqual([{ ...both, coins: 5, bag: ['key'] }]);
});

test('whichever writes fail in whichever tabs, each level ends with its best time', () => {
  const win = fc.tuple(
    fc.nat(2),
    fc.constantFrom('a', 'b', 'constructor'),
    fc.nat(99),
    fc.boolean(),
  );
  const holds = (wins) => {
    localStorage.clear();
    const [tabs, best] = [[tab(), tab(), tab()], new Map()];
    for (const [at, level, ms, fails] of wins) {
      const record = () =>
        tabs[at].update(({ bestMs }) => {
          if (!Object.hasOwn(bestMs, level) || ms < bestMs[level]) bestMs[level] = ms;
        });
      if (fails) whileFull(record);
      else record();
      best.set(level, Math.min(ms, best.get(level) ?? ms));
    }
    for (const { versions } of tabs) versions.saves.flush();
    expect(new Map(Object.entries(tab().data.bestMs))).toEqual(best);
  };
  fc.assert(fc.property(fc.array(win), holds), { seed: 1 });
});

test.each([
  [9000, 4000],
  [4000, 9000],
])("of a waiting ghost of %i ms and another tab's of %i, the faster stands", (mine, theirs) => {
  const ghost = () =>
    tab(
      'ghost:a',
      { levelHash: v.optional(v.string(), ''), ms: v.optional(v.number(), 0) },
      { join: (one, other) => (one.ms < other.ms ? one : other) },
    );
  const [a, b] = [ghost(), ghost()];
  whileFull(() => a.update((data) => Object.assign(data, { levelHash: 'h', ms: mine })));
  b.update((data) => Object.assign(data, { levelHash: 'h', ms: theirs }));
  a.versions.saves.flush();
  expect(ghost().data.ms).toBe(4000);
});

test("a failed write leaves a newer build's save whole, and is kept beside it", () => {
  const store = open();
  whileFull(() => store.update((data) => (data.coins = 5)));
  localStorage.setItem('game:save', stored(2, { gold: 9 }));
  store.versions.saves.flush();
  expect([localStorage.getItem('game:save'), open().data.coins]).toEqual([
    stored(2, { gold: 9 }),
    5,
  ]);
});

test('Infinity, a Set and a Map are stored', () => {
  const own = {
    ...fields,
    best: v.optional(v.number(), Infinity),
    seen: v.optional(v.set(v.string()), new Set()),
    lows: v.optional(v.map(v.number(), v.number()), () => new Map()),
  };
  tab('save', own).update((data) => data.coins++);
  tab('save', own).update((data) => data.seen.add('owl') && data.lows.set(1, -Infinity));
  expect(tab('save', own).data).toEqual({
    coins: 1,
    bag: [],
    best: Infinity,
    seen: new Set(['owl']),
    lows: new Map([[1, -Infinity]]),
  });
});

test.each([
  ['a date', v.optional(v.date(), new Date(0))],
  ['a big integer', v.optional(v.bigint(), 0n)],
  ['no default', v.number()],
  ['a default of another type', v.optional(v.number(), 'none')],
])('a field with %s is refused at the start, by name', (_name, odd) => {
  expect(() => tab('save', { odd })).toThrow('The field "odd" cannot be saved');
});

test('changing what was read throws, and changing what was put in does not change the store', () => {
  const own = {
    ...rich,
    seen: v.optional(v.set(v.string()), new Set()),
    team: v.optional(v.array(v.object({ hp: v.number() })), []),
  };
  const [store, bag] = [tab('save', own), ['key']];
  store.update((data) => Object.assign(data, { bag, team: [{ hp: 3 }] }));
  bag.push('map');
  const { data } = store;
  for (const change of [
    () => data.bag.push('sword'),
    () => data.coins++,
    () => data.seen.add('owl'),
    () => data.team[0].hp--,
  ])
    expect(change).toThrow('"save" cannot be changed in place. Change it inside update');
  for (const change of [() => (data.bag[0] = 'sword'), () => (data.bestMs.one = 5)])
    expect(change).toThrow(TypeError);
  expect([structuredClone(data).bag, [...data.bag].reverse(), tab('save', own).data.bag]).toEqual([
    ['key'],
    ['key'],
    ['key'],
  ]);
});

test('a store that is only named like a ghost takes every update, and keeps its room', () => {
  const saves = withGhosts();
  const blinky = new Store(saves, 'ghost:blinky', { ms: v.optional(v.number(), 0) });
  for (const ms of [1, 2]) blinky.update((data) => (data.ms = ms));
  expect([blinky.data.ms, saves.familyOf('ghost:blinky')]).toEqual([2, undefined]);
});

test('progress that an older build made beside a newer save is joined to it', () => {
  localStorage.setItem('game:save', stored(2, { coins: 9 }));
  open().update((data) => data.bag.push('key'));
  expect(open(undefined, [(old) => old]).data).toEqual({ coins: 9, bag: ['key'] });
});

test('a result cannot be offered to a store that has no way to join it', () => {
  const store = open();
  store.offer({ coins: 1 });
  expect(() => store.offer({ coins: 2 })).toThrow('"save" has no `join`');
});

test('storage that has no room for anything costs no ghost', () => {
  localStorage.setItem('game:ghost:a', 'poses');
  vi.spyOn(window.Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  open(withGhosts()).update((data) => data.coins++);
  expect(localStorage.getItem('game:ghost:a')).toBe('poses');
});
