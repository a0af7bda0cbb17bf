import fc from 'fast-check';
import * as v from 'valibot';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import {
  bestMs,
  FixedStepScene,
  gameOptions,
  Ghosts,
  Menu,
  save,
  saves,
  Store,
  TextField,
} from 'tickstart';
import { Sitting, textsIn } from '../../../src/systems/app/attempts';
import { findCodes, readCode, writeCode } from '../../../src/systems/app/codes';
import { endVisitAtFault } from '../../../src/systems/app/sharing';
import { open } from '../../../src/systems/app/sharing/screens';
import { RunDriver } from '../../../src/systems/engine/loop';
import { writeTape } from '../../../src/systems/engine/replay/tape';
import { closeScreens } from '../../../src/systems/services/scenes';
import { bootGame, playBack, playtest } from '../../../tools/headless';
import { drawnGhost } from '../../kit/ghosts/drawn';
import { tap } from '../../probe';
import { forge, wonAttempt } from '../codes/runs';

const display = await bootGame();
const { game } = display;
const scenes = game.scene.keys;
const ghosts = new Ghosts();
ghosts.follow(game);

const FRIEND = 'Tickstart friend';
const active = () =>
  game.scene
    .getScenes()
    .map(({ scene }) => scene.key)
    .filter((key) => !['Overlay', 'Hud'].includes(key))
    .join();
const menu = () => scenes[active()].children.list.find((child) => child instanceof Menu);
const box = () => document.querySelector('textarea');
const status = () => scenes[FRIEND].status.text;

/** As the page would, this passes an exception on to the game's handler. */
async function frames(count) {
  for (let n = 0; n < count; n++) {
    try {
      display.frame();
      display.finishLoading();
    } catch (error) {
      if (!endVisitAtFault()) throw error;
    }
  }
  await vi.dynamicImportSettled();
}

async function choose(label) {
  const target = menu().items.findIndex((item) => item.label === label);
  expect(target, label).not.toBe(-1);
  while (menu().selected !== target) tap(display, 'ArrowDown');
  display.key('Enter', true);
  display.key('Enter', false);
  await frames(1);
  await frames(3);
}

async function paste(text) {
  closeScreens(game);
  await display.settle();
  game.scene.start('Menu');
  open('friend', scenes.Menu, ghosts);
  await frames(3);
  const clipboardData = { getData: () => text };
  document.dispatchEvent(Object.assign(new window.Event('paste'), { clipboardData }));
  await frames(2);
}

async function watchToEnd() {
  await choose('Watch');
  for (let n = 0; n < 100 && active() !== FRIEND; n++) await frames(10);
  expect(active()).toBe(FRIEND);
}

function forgetProgress() {
  save.update((data) => Object.assign(data, { bestMs: {}, levelMarks: undefined }));
  for (const key of Object.keys(localStorage).filter((it) => it.includes('ghost')))
    localStorage.removeItem(key);
  for (const name of saves.stores.keys()) if (name.startsWith('ghost')) saves.stores.delete(name);
}

let copied;
beforeEach(() => {
  copied = [];
  navigator.clipboard = { writeText: async (text) => void copied.push(text) };
  gameOptions.playtest = false;
  forgetProgress();
});

describe('sharing', () => {
  test('after a win, Share this run copies a code of that run', async () => {
    const { replay } = await wonAttempt();
    await frames(3);
    await choose('Share this run');
    expect(copied[0]).toMatch(/^Corridors: Tickstart1x/);
    expect(readCode(findCodes(copied[0])[0]).attempts[0].replay.last).toEqual(replay.last);
    expect(active()).toBe('Complete');
  });

  test('where the clipboard is refused, the code is shown, selected', async () => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed'));
    await wonAttempt();
    await frames(3);
    await choose('Share this run');
    await frames(2);
    expect(findCodes(box().value.slice(box().selectionStart, box().selectionEnd))).toMatchObject([
      { bytes: expect.anything() },
    ]);
    expect(document.activeElement).toBe(box());
    box().blur();
    await choose('Done');
    expect([active(), box()]).toEqual(['Complete', null]);
  });

  test('a run that is too long for a message is saved as a file', async () => {
    const run = await playtest('1-first-steps');
    const waits = fc.sample(fc.integer({ min: 1, max: 6 }), { seed: 1, numRuns: 3000 });
    waits.forEach((ticks, n) =>
      run.hold(
        ['up', 'left', 'down', 'rotate'].filter((_, i) => (n * ticks) % (i + 2)),
        ticks,
      ),
    );
    const click = vi
      .spyOn(window.HTMLAnchorElement.prototype, 'click')
      .mockImplementation(() => {});
    vi.spyOn(URL, 'createObjectURL').mockReturnValueOnce('blob:run');
    tap(display, 'Escape');
    open('run', scenes.Pause);
    expect([click.mock.contexts[0].download, copied]).toEqual([`${saves.gameId}.run.txt`, []]);
    click.mockRestore();
  });

  test('a playtest holds every attempt: lost, abandoned, won and crashed, and no replay that was watched', async () => {
    await playtest('2-slow-down');
    gameOptions.playtest = true;
    (await playtest('1-first-steps', { seed: 'lost' })).wait(5).scene.lose();
    (await playtest('1-first-steps', { seed: 'left' })).hold('right', 40);
    await playBack((await wonAttempt('1-first-steps', { seed: 'won' })).replay);
    (await playtest('2-slow-down', { seed: 'crashed' })).wait(7);
    Sitting.of(game).noteCrash(new TypeError('no such gem'));
    tap(display, 'Escape');
    await choose('Send my playtest');
    expect([box().value, copied]).toEqual(['TypeError: no such gem', []]);
    await choose('Copy the code');

    const { sitting, attempts } = readCode(findCodes(copied[0])[0]);
    expect(sitting).toMatch(/^\w+$/);
    expect(attempts.slice(1).map(({ replay, crash }) => [replay.seed, crash])).toEqual([
      ['lost', undefined],
      ['left', undefined],
      ['won', undefined],
      ['crashed', 'TypeError: no such gem'],
    ]);
    for (const { replay } of attempts) expect((await playBack(replay)).divergence).toBe('');
  });

  test('without the option, Pause has no such row', async () => {
    await playtest('1-first-steps');
    tap(display, 'Escape');
    expect(menu().items.map(({ label }) => label)).not.toContain('Send my playtest');
  });
});

describe('what a code gives away', () => {
  const profile = new Store(saves, 'profile', {
    name: v.optional(v.string(), ''),
    diary: v.optional(v.string(), ''),
    speed: v.optional(v.number(), 1),
    plays: v.optional(v.number(), 0),
    scores: v.optional(v.record(v.string(), v.number()), {}),
  });
  let play;
  class Cards extends FixedStepScene {
    hand = { size: 0 };
    create() {
      this.sum = JSON.stringify([play(this)]).length;
    }
    replayState() {
      return [this.sum];
    }
  }
  game.scene.add('Cards', Cards);

  async function share(code, data) {
    play = code;
    profile.update((own) =>
      Object.assign(own, {
        name: 'Ann',
        diary: 'Dear diary',
        speed: 123,
        plays: 41,
        scores: { Bob: 3 },
      }),
    );
    localStorage.setItem('token', 'secret');
    const run = await playtest({ scene: 'Cards', data, registry: { nick: 'Annie', lives: 3000 } });
    run.wait(3);
    const attempt = Sitting.of(game).lastAttempt();
    const { replay } = readCode(findCodes(writeCode({ attempts: [attempt] }))[0]).attempts[0];
    const texts = textsIn(game, attempt);
    profile.update((own) => Object.assign(own, { name: '', speed: 1, plays: 0, scores: {} }));
    game.registry.set({ nick: 'Viewer', lives: 1 });
    expect((await playBack(replay)).divergence).toBe('');
    return { json: JSON.stringify(replay), texts };
  }

  test('it holds only the fields that play has used, and still plays on another save', async () => {
    const { json, texts } = await share((scene) => {
      profile.update((own) => own.plays++);
      return [profile.data.speed, profile.data.plays, scene.registry.get('lives')];
    });
    expect(json).not.toMatch(/Ann|diary|Bob|secret/);
    expect(texts).toEqual([]);
    expect(game.registry.get('nick')).toBe('Viewer');
  });

  test.each([
    ['a field of a store', () => profile.data.name, 'Ann'],
    ['a field that is read in an update', () => profile.update(({ diary }) => diary), 'Dear diary'],
    ['the keys of a table', () => profile.data.scores, 'Bob'],
    ['the registry', (scene) => scene.registry.values.nick, 'Annie'],
    ['localStorage', () => localStorage.getItem('token'), 'secret'],
  ])('text from %s is shown', async (_, code, text) => {
    expect((await share(code)).texts).toEqual([text]);
  });

  test('so is text in the start data, text that earlier play has left in the scene, and what is typed', async () => {
    expect((await share(() => 0, { hero: 'Cid', slot: 1, from: 'a1b2' })).texts).toEqual(['Cid']);

    play = (scene) =>
      void (scene.field = new TextField(scene, 900, 500, 600, 100, { label: 'Name' }));
    const run = await playtest({ scene: 'Cards' });
    Object.assign(run.scene, { champion: 'Dee', hand: { size: 2 } }).scene.restart();
    await run.follow();
    await frames(2);
    display.mouse('move', 900, 500);
    display.mouse('down', 900, 500);
    display.mouse('up', 900, 500);
    await frames(2);
    display.type('Eve');
    await frames(2);
    expect(scenes.Cards.field.value).toBe('Eve');
    expect(textsIn(game, Sitting.of(game).lastAttempt()).sort()).toEqual(['Dee', 'Eve']);
  });
});

describe("a friend's run", async () => {
  const { replay } = await wonAttempt();
  const locked = (await wonAttempt('3-return-to-sender')).replay;
  const codeOf = (changes = {}, of = replay) =>
    forge({ attempts: [{ replay: { ...of, ...changes } }] });

  /** All that a run could leave behind. */
  const page = () => ({
    storage: { ...localStorage },
    save: JSON.stringify(save.data),
    registry: game.registry.getAll(),
    scenes: Object.keys(scenes).sort(),
    data: scenes.Game.sys.settings.data,
    fields: Object.entries(scenes.Game).filter(
      ([, value]) => value !== undefined && typeof value !== 'object',
    ),
    runs: RunDriver.all.size,
    attempt: Sitting.of(game).lastAttempt().replay.seed,
  });

  async function expectPlayGoesOn() {
    await wonAttempt();
    expect(bestMs('1-first-steps')).toBeGreaterThan(0);
  }

  test('is watched to its win, and that stores nothing and unlocks nothing', async () => {
    await paste(`try this ${codeOf({ registry: { gold: 99 }, added: ['Menu'] }, locked)}`);
    expect(status()).toBe('Return to sender');
    const before = page();
    const won = vi.spyOn(scenes.Game, 'onWin');
    await watchToEnd();
    expect(won).toHaveBeenCalledOnce();
    won.mockRestore();
    expect(status()).toBe('Return to sender');
    expect(page()).toEqual(before);
    expect(menu().items.find(({ label }) => label === 'Race').choose).toBeUndefined();
  });

  test('is never handed over, though it stops just short of the exit', async () => {
    const run = await playtest('1-first-steps');
    run.hold('right', replay.ticks - 50);
    await paste(writeCode({ attempts: [Sitting.of(game).lastAttempt()] }));
    display.key('KeyD', true);
    await watchToEnd();
    display.key('KeyD', false);
    expect(bestMs('1-first-steps')).toBeUndefined();
  });

  test('stops at the pause key, and goes on when the window is left', async () => {
    await paste(codeOf());
    await choose('Watch');
    await frames(20);
    game.events.emit('blur');
    await frames(5);
    game.events.emit('focus');
    expect(active()).toBe('Game');
    tap(display, 'Escape');
    expect([active(), status()]).toEqual([FRIEND, 'First steps']);
  });

  test('is raced as a ghost, try after try, until the menu opens', async () => {
    await paste(codeOf());
    await choose('Race');
    expect(scenes.Overlay.notice.list.map(({ text }) => text).join()).toMatch(
      /The time to beat is 0:03\.\d\d\./,
    );
    for (let tries = 0; tries < 2; tries++) {
      await frames(60);
      expect([active(), scenes.Game.replay.playing]).toEqual(['Game', false]);
      expect(drawnGhost(scenes.Game).x - scenes.Game.player.x).toBeGreaterThan(
        4 * gameOptions.METER,
      );
      scenes.Game.scene.restart();
    }
    expect(Object.keys(localStorage).join()).not.toContain('ghost');
    await frames(2);
    scenes.Game.scene.start('Menu');
    await frames(2);
    expect(drawnGhost((await playtest('1-first-steps')).wait(9).scene)).toBeUndefined();
  });

  const FAILS = 'That run cannot be played. It makes the game fail.';
  const tape = (...kinds) => ({
    input: writeTape(kinds.map((kind) => ({ tick: 5, kind, values: [] }))),
  });
  const fields = (written) => ({ observed: { 'Game fields': [[0, 0, JSON.stringify(written)]] } });
  test.each([
    ['leaves its recording', { seed: 'other' }, 'That run is from another version of the game.'],
    ['pauses for ever', tape(['order', 'Game', 'pause', {}]), 'That run is too long.'],
    ['has input of no kind', tape(['telepathy']), FAILS],
    ['would destroy its scene', tape(['order', 'Game', 'destroy', {}]), FAILS],
    ['would replace a method', fields({ create: '1' }), FAILS],
    ["would replace one of Phaser's systems", fields({ physics: '1' }), FAILS],
    ['has fields that are no JSON', { observed: { 'Game fields': [[0, 0, '{']] } }, FAILS],
    ['makes create throw', { data: { level: '<img src=x>' }, levelHash: '' }, FAILS],
  ])('that %s gives a notice, and the player goes on', async (_, changes, notice) => {
    await paste(codeOf(changes));
    const before = page();
    await watchToEnd();
    expect(status()).toBe(notice);
    expect(page()).toEqual(before);
    await expectPlayGoesOn();
  });

  test('with any input, fields and registry, leaves nothing behind', async () => {
    const word = fc.constantFrom(
      'Game',
      'Menu',
      'right',
      'strength',
      'press',
      'goTo',
      'stop',
      'sleep',
      'slomo',
      'rest',
      'wait',
      'load',
      'down',
      '__proto__',
      'sys',
      'loop',
      'outcome',
      'level',
    );
    const detail = fc.oneof(
      word,
      fc.nat(3),
      fc.jsonValue({ maxDepth: 1 }),
      word.map((key) => ({ value: { key } })),
    );
    const channel = fc.constantFrom(
      'order',
      'order',
      'action',
      'key',
      'pointer',
      'pad',
      'event',
      'arrival',
      'toString',
    );
    const kind = fc.oneof(
      fc.tuple(channel, detail, detail, detail),
      fc.tuple(fc.constant('order'), fc.constant('Game'), word, detail),
    );
    const changes = fc.tuple(
      fc.array(kind, { maxLength: 3 }),
      fc.dictionary(word, fc.constantFrom('1', '"won', 'null'), { maxKeys: 1 }),
      fc.dictionary(fc.string(), detail, { maxKeys: 2 }),
    );
    for (const [kinds, written, registry] of fc.sample(changes, { seed: 30, numRuns: 40 })) {
      const short = { ticks: 20, checksums: [], last: { tick: 20, checksum: '' } };
      await paste(codeOf({ ...short, ...tape(...kinds), ...fields(written), registry }));
      if (!menu().items[0].choose) continue;
      const before = page();
      await watchToEnd();
      expect(page(), JSON.stringify([kinds, written])).toEqual(before);
    }
    await expectPlayGoesOn();
  });
});
