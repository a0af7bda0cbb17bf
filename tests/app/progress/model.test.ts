// After any sequence of events, all that was earned is still there or was given up in a question, and
// every file that the game wrote loads. PROGRESS_RUNS=5000 PROGRESS_SEED=2 makes it a long run.
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { unwatched } from '../../../src/systems/engine/patches/storage';
import { formatTime } from '../../../src/systems';
import { buildLand, room, thing } from '../../kit/rooms/land';
import { RealTab, SecondTab } from './tabs';

const { PROGRESS_RUNS = 40, PROGRESS_SEED = 1 } = process.env;

const hall = (x) => room(['######', '#....#', '######'], thing(1, 'player', x, 1));
/** The same three levels in each release: renumbered, retitled, and edited. */
const RELEASES = [
  { '1-hill': hall(1), '2-cave': hall(2), '3-lake': hall(3) },
  { '2-hill': hall(1), '3-cave': hall(2), '1-lake': hall(3) },
  { '1-hill': hall(1), '2-cave': hall(4), '3-pond': hall(3) },
];

const tabs = [new RealTab(), new SecondTab()];
const { Storage } = window;
const { setItem } = Storage.prototype;
const realStorage = unwatched(() => window.localStorage);
const contents = () =>
  Object.fromEntries(Object.keys(realStorage).map((key) => [key, realStorage.getItem(key)]));
const sizeOf = (texts) => Object.entries(texts).flat().join('').length;

afterEach(() => vi.restoreAllMocks());

/** What the player must still have. Each thing and each time is unlike any other. */
class World {
  release = 0;
  count = 0;
  things = new Set();
  /** What each tab's game has picked up since it was last saved. */
  unsaved = [[], []];
  /** For each level, the times that it has been won in. */
  times = [[], [], []];
  files = [];
  storage = 'working';
  isOpen = [true, false];

  constructor(releases) {
    this.releases = releases;
  }

  get open() {
    return tabs.filter((_, n) => this.isOpen[n]);
  }

  level(n) {
    return Object.keys(RELEASES[this.release])[n % 3];
  }

  newThing() {
    return `thing${++this.count}x`;
  }

  saved(n) {
    for (const thing of this.unsaved[n].splice(0)) this.things.add(thing);
  }

  /** The player has agreed to these changes, as the question gave them. */
  giveUp(changes) {
    for (const { name, from = '', to = '' } of changes) {
      for (const [thing] of `${name} ${from}`.toLowerCase().matchAll(/thing\d+x/g))
        if (!to.includes(thing)) this.things.delete(thing);
    }
  }

  /** All that any open tab could put into a file. */
  present() {
    const all = this.open.map((tab) => {
      const before = contents();
      const texts = tab.presentProgress();
      this.deliverEvents(before, tab); // it has tried its waiting writes again
      return texts;
    });
    const data = (name) =>
      all.flatMap((texts) => (texts[name] ? JSON.parse(texts[name]).data : []));
    const least = (times) => Math.min(...times.filter(Boolean));
    return {
      things: new Set(JSON.stringify(all).match(/thing\d+x/g)),
      times: [0, 1, 2].map((n) => least(data('save').map(({ bestMs }) => bestMs[this.level(n)]))),
      ghosts: [0, 1, 2].map((n) => least(data(`ghost:${this.level(n)}`).map(({ ms }) => ms))),
    };
  }

  /** For what no game can keep: text that is destroyed, and memory that is closed after the player was told. */
  excuseLosses() {
    const { things, times, ghosts } = this.present();
    for (const thing of this.things) if (!things.has(thing)) this.things.delete(thing);
    this.times = times.map((ms, n) => [Math.max(ms, ghosts[n])].filter(Number.isFinite));
  }

  check() {
    const { things, times, ghosts } = this.present();
    expect([...this.things].filter((thing) => !things.has(thing))).toEqual([]);
    this.times.forEach((won, n) => {
      expect(times[n]).toBeLessThanOrEqual(Math.min(...won));
      expect(ghosts[n]).toBeLessThanOrEqual(Math.min(...won));
    });
  }

  /** As a browser does, tells each tab of the changes that it has not made itself. */
  deliverEvents(before, maker) {
    const now = contents();
    for (const tab of this.open.filter((it) => it !== maker)) {
      const heard = contents();
      for (const key of Object.keys({ ...before, ...now }))
        if (before[key] !== now[key]) tab.saves.hear(key);
      if (JSON.stringify(heard) !== JSON.stringify(contents())) this.deliverEvents(heard, tab);
    }
  }

  async reopen(n) {
    const tab = tabs[n];
    // A page that is hidden tries its writes again.
    if (this.isOpen[n]) tab.saves.flush();
    const wasTold = this.isOpen[n] && tab.saves.unsaved.size > 0;
    if (wasTold) expect([...tab.saves.told].join()).toMatch(/until you close/);
    await tab.reopen(this.releases[this.release]);
    this.isOpen[n] = true;
    this.unsaved[n] = [];
    return wasTold || this.storage === 'blocked';
  }

  setStorage(state, room = 0) {
    vi.restoreAllMocks();
    this.storage = state;
    if (state === 'blocked')
      vi.spyOn(window, 'localStorage', 'get').mockImplementation(() => {
        throw new Error('blocked');
      });
    if (state !== 'full') return;
    const quota = sizeOf(contents()) + room;
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, text) {
      if (sizeOf({ ...contents(), [key]: text }) > quota)
        throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, text);
    });
  }
}

const fileOf = (text) => new File([text], 'progress.json');

/** Each gets the world, a tab and its number, and a number to make its choices by. */
const ANY_TIME = {
  async continue(_world, tab) {
    if (!tab.isPlaying) await tab.start(tab.journey.saved() ?? tab.journey.newGame());
  },
  async 'new game'(world, tab) {
    if (tab.isPlaying) return;
    world.giveUp([{ name: '', from: tab.journey.slots[0].summary }]);
    await tab.start(tab.journey.newGame());
  },
  async visit(world, tab, _n, pick) {
    if (!tab.isPlaying) await tab.visit(world.level(pick));
  },
  win(world, tab, _n, pick) {
    const ms = 10_000 * (1 + (pick % 7)) + 10 * ++world.count;
    const isBest = ms < Math.min(...world.times[pick % 3]);
    const canNoteIt =
      world.open.every(({ saves }) => saves.unsaved.size === 0) && world.storage === 'working';
    tab.win(world.level(pick), ms);
    // A slower win counts once a load is undone.
    if (isBest || canNoteIt) world.times[pick % 3].push(ms);
  },
  sticker(world, tab) {
    const thing = world.newThing();
    tab.stickers.update((data) => data.things.push(thing));
    world.things.add(thing);
  },
  volume: (_world, tab, _n, pick) => tab.save.update((data) => (data.music = (pick % 1000) / 1000)),
  'fill storage': (world, _tab, _n, pick) => world.setStorage('full', [0, 30, 700][pick % 3]),
  'block storage': (world) => world.setStorage('blocked'),
  'mend storage': (world) => world.setStorage('working'),
  'damage storage'(world, _tab, _n, pick) {
    const before = contents();
    const key = Object.keys(before)[pick % Object.keys(before).length];
    if (!key || world.storage === 'blocked') return;
    setItem.call(realStorage, key, before[key].slice(0, -3));
    world.deliverEvents(before);
    // A store that a tab has open must heal from that tab's memory.
    const isHeld = world.open.some(
      ({ saves }) => saves.stores.get(key.replace(/^.*?:/, ''))?.seen === before[key],
    );
    if (!isHeld) world.excuseLosses();
  },
  async reload(world, _tab, n) {
    if (await world.reopen(n)) world.excuseLosses();
  },
  async 'ship a release'(world, _tab, _n, pick) {
    if (world.storage !== 'working') return;
    for (const tab of world.open) tab.saves.flush();
    world.release = pick % RELEASES.length;
    world.isOpen[1] = false;
    await world.reopen(0);
  },
  async 'write a file'(world, tab) {
    const text = JSON.stringify(tab.packProgress());
    expect(await tab.readProgress(fileOf(text))).toMatchObject({ damaged: [] });
    world.files.push(text);
  },
  async "write a friend's file"(world, tab, _n, pick) {
    const stored = (data) => JSON.stringify({ version: 1, data });
    const [level, ms] = [world.level(pick), 5000 + 10 * ++world.count];
    const stores = {
      save: stored({ bestMs: { [level]: ms }, levelMarks: tab.markOf(level) }),
      [`ghost:${level}`]: stored({ ms }),
      stickers: stored({ things: [world.newThing()] }),
      'journey-1': stored({ things: [world.newThing()], journey: { room: level } }),
    };
    world.files.push(JSON.stringify({ ...tab.packProgress(), stores }));
  },
  async 'load a file'(world, tab, _n, pick) {
    const text = world.files[pick % world.files.length];
    if (!text) return;
    // What another tab holds only in memory cannot be noted for an undo, and its player has been told so.
    const waitsElsewhere = (n) =>
      world.open.some((it) => it !== tab && it.saves.unsaved.has(`ghost:${world.level(n)}`));
    world.times = world.times.map((won, n) => (waitsElsewhere(n) ? [] : won));
    const plan = tab.planLoad(await tab.readProgress(fileOf(text)));
    world.giveUp(plan.changes);
    plan.carryOut();
    for (const [thing] of text.matchAll(/thing\d+x/g)) world.things.add(thing);
  },
  undo(world, tab) {
    const plan = tab.planUndo();
    world.giveUp(plan.changes);
    for (const { from } of plan.changes)
      world.times = world.times.map((won) =>
        won.filter((ms) => ![`${ms}`, formatTime(ms)].includes(from)),
      );
    plan.carryOut();
  },
  'pick a version'(world, tab, _n, pick) {
    const store = [tab.journey.slots[0].versions, tab.stickers.versions][pick % 2];
    const versions = [store.current(), ...store.others()];
    const kept = versions[(pick >> 1) % versions.length];
    for (const other of versions)
      world.giveUp(tab.changesIn(store, other.data, kept.data, other !== kept));
    store.replace(kept.data, versions);
  },
};

const IN_PLAY = {
  play(world, tab, n) {
    world.unsaved[n].push(world.newThing());
    tab.journey.data.things.push(world.unsaved[n].at(-1));
  },
  async 'take a door'(world, tab, n, pick) {
    const before = [...tab.journey.data.things];
    await tab.takeDoor(world.level(pick), pick >> 2);
    expect(tab.journey.data.things).toEqual(before);
    IN_PLAY.save(world, tab, n);
  },
  save(world, tab, n) {
    tab.journey.save();
    world.saved(n);
  },
  async quit(world, tab, n, pick) {
    const answer = await tab.quit(pick % 2 === 0);
    if (answer === 'Quit without saving') world.unsaved[n] = [];
    world.saved(n);
  },
};

async function holds(releases, steps) {
  const world = new World(releases);
  world.setStorage('working');
  realStorage.clear();
  await tabs[0].reopen(releases[0]);
  for (const [command, n, pick] of steps) {
    const [tab, before] = [tabs[n], contents()];
    if (!world.isOpen[n]) await world.reopen(n);
    if (command in IN_PLAY) await ANY_TIME.continue(world, tab);
    await (IN_PLAY[command] ?? ANY_TIME[command])(world, tab, n, pick);
    world.deliverEvents(before, tab);
    world.check();
  }
  // In the end it must all be in storage, for a tab that has nothing in memory.
  world.setStorage('working');
  for (const tab of world.open) tab.saves.flush();
  world.isOpen[1] = false;
  await world.reopen(0);
  world.check();
}

test('progress is never lost', { timeout: 0 }, async () => {
  const releases = [];
  for (const maps of RELEASES)
    releases.push(
      await buildLand(
        Object.fromEntries(Object.entries(maps).map(([name, text]) => [`${name}.tmx`, text])),
      ),
    );
  const commands = [...Object.keys(ANY_TIME), ...Object.keys(IN_PLAY), ...Object.keys(IN_PLAY)];
  const step = fc.tuple(fc.constantFrom(...commands), fc.nat(1), fc.nat(999));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), (steps) =>
      holds(releases, steps),
    ),
    { seed: Number(PROGRESS_SEED), numRuns: Number(PROGRESS_RUNS) },
  );
});
