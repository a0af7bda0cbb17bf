// Two tabs of one game. The first is the real game, with its scenes and menus. Node has room for only
// one of those, so the second has its own copy of the package's modules and a stand-in for its scene.
import Phaser from 'phaser';
import * as v from 'valibot';
import { vi } from 'vitest';
import { useLand } from '../../kit/rooms/land';
import { choose, pause, shown } from '../../kit/rooms/menus';
import { bootGame, playtest, Playtest } from '../../../tools/headless';

const display = await bootGame();

async function importPackage() {
  const paths = [
    'services/storage/Saves',
    'services/storage/save',
    'services/storage/describeStore',
    'services/storage/Store',
    'services/storage/LevelStores',
    'services/storage/followLevels',
    'services/assets/manifest',
    'services/settings/options',
    'kit/journey/Journey',
    'kit/play/progress',
    'app/progress/file',
    'app/progress/load',
  ];
  const all = {};
  for (const path of paths)
    Object.assign(all, await import(/* @vite-ignore */ `../../../src/systems/${path}.ts`));
  return all;
}

const first = await importPackage();
vi.resetModules();
const second = await importPackage();

const things = v.optional(v.array(v.string()), []);

class Tab {
  /** Whether a game is being played in it. */
  isPlaying = false;

  constructor(modules) {
    Object.assign(this, modules);
  }

  /** As after a reload: all that was in memory is gone. */
  reopen() {
    const { saves } = this;
    Object.assign(saves, new this.Saves());
    this.defineSave();
    this.journey = new this.Journey({ things }, { describe: (data) => data.things.join(' ') });
    this.stickers = new this.Store(saves, 'stickers', { things });
    this.ghosts = new this.LevelStores(
      saves,
      'ghost',
      { ms: v.optional(v.number(), 0), poses: v.optional(v.string(), '') },
      {
        describe: ({ ms }, level) => ({ [`${level} ghost`]: `${ms}` }),
        join: (a, b) => (a.ms < b.ms ? a : b),
        isForShow: true,
      },
    );
    this.followLevels();
    this.isPlaying = false;
  }

  win(level, ms) {
    this.recordWin(level, ms);
    this.ghosts.of(level).offer({ ms, poses: 'x'.repeat(500) });
  }
}

export class RealTab extends Tab {
  constructor() {
    super(first);
  }

  async reopen(release) {
    this.scene = await useLand(release);
    super.reopen();
    this.scene.journey = this.journey;
  }

  async start(data) {
    await playtest({ scene: 'Land', data: data });
    this.isPlaying = true;
  }

  /** As `?level=` does. */
  async visit(level) {
    this.scene.scene.start('Menu');
    await display.settle();
    display.game.scene.keys.Menu.scene.start('Land', { level });
    await display.settle();
    this.isPlaying = true;
  }

  async takeDoor(level, way) {
    const { scene } = this;
    const ways = [
      () => scene.enter(level),
      () => scene.goOn({ level }),
      () => scene.loop.goTo('Land', { level }),
      () => scene.scene.restart({ level }),
    ];
    scene.time.delayedCall(1, ways[way % ways.length]);
    await new Playtest(scene).wait(15).follow();
  }

  /** Returns the answer that was given, if it asked. */
  async quit(saves) {
    await pause();
    const answer = saves ? 'Save and quit' : 'Quit without saving';
    const isAsked = (await choose('Quit to menu')).includes(answer);
    if (isAsked) await choose(answer);
    await shown();
    this.isPlaying = false;
    return isAsked && answer;
  }
}

export class SecondTab extends Tab {
  constructor() {
    super(second);
  }

  /** Call after the first tab has taken the release. */
  reopen() {
    Object.assign(this.gameOptions, first.gameOptions);
    this.levelNames.splice(0, Infinity, ...first.levelNames);
    for (const table of ['levelHashes', 'levelShapes']) {
      this[table].clear();
      for (const entry of first[table]) this[table].set(...entry);
    }
    super.reopen();
  }

  start(data) {
    const events = new Phaser.Events.EventEmitter();
    this.scene = {
      loop: { run: {} },
      game: {},
      cache: { json: { getKeys: () => [] } },
      sys: { events },
      events,
      player: { x: 0, y: 0 },
      elapsedMs: 0,
    };
    this.enter(data);
    this.isPlaying = true;
  }

  visit(level) {
    this.start({ slot: 1, level });
  }

  takeDoor(level) {
    this.scene.elapsedMs += 100;
    this.enter({ level });
  }

  quit(saves) {
    if (saves) this.journey.save();
    this.isPlaying = false;
    return saves ? 'Save and quit' : 'Quit without saving';
  }

  enter(start) {
    const { data } = this.journey.enter(this.scene, start);
    this.scene.level = { name: data.level, version: '' };
  }
}
