// The changes that are made to single objects, which patches.test.ts cannot see on any prototype.
import Phaser from 'phaser';
import { expect, test, vi } from 'vitest';
import { createGame, FixedStepScene } from 'tickstart';
import { launcher } from '../../../src/systems/app/game/createGame';
import { watchEdits } from '../../../src/systems/engine/patches/tilemaps';
import { onNewSound, routeSounds } from '../../../src/systems/engine/patches/sounds';
import { joinArcade } from '../../../src/systems/kit/levels/arcade';
import { VirtualDisplay } from '../../../tools/headless/display';

const wraps = vi.hoisted(() => []);
vi.mock('../../../src/systems/engine/patches/wrap', async (real) => {
  const { wrap } = await real();
  return {
    wrap: (owner, name, around) => (wraps.push({ owner, name }), wrap(owner, name, around)),
  };
});

function create() {
  this.key = this.input.keyboard.addKey('A');
  this.beep = this.sound.add('beep');
  this.map = this.make.tilemap({ data: [[0]], tileWidth: 4, tileHeight: 4 });
}

/** The methods and accessors that each of a game's parts has of its own. */
function ownMethods(scene) {
  const { game, sys, input, physics, tweens, key, beep, map } = scene;
  const parts = {
    ...{ game, loop: game.loop, events: game.events, manager: game.scene, pointers: game.input },
    ...{ scale: game.scale, sound: game.sound, textures: game.textures, json: game.cache.json },
    ...{ sys, scene: sys.scenePlugin, input, tweens, world: physics.world, key, beep, map },
  };
  return Object.entries(parts).flatMap(([part, owner]) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner))
      .filter(([, { get, value }]) => get || typeof value === 'function')
      .map(([name]) => `${part}.${name}`),
  );
}

test('a game has just these methods changed on its own objects, each wrapped once', async () => {
  const stock = await VirtualDisplay.open({ physics: { default: 'arcade' }, scene: { create } });
  const before = ownMethods(stock.game.scene.scenes[0]);
  stock.close();

  let display;
  launcher.launch = (config) => (display = new VirtualDisplay(config)).game;
  class Game extends FixedStepScene {
    create = create;
  }
  const config = { TITLE: '', GAME_ID: 'door', CANVAS: { width: 9, height: 9 }, METER: 1 };
  const game = createGame({ ...config, ACTIONS: {}, scenes: { Game } });
  await display.start();
  const scene = game.scene.keys.Game;
  scene.scene.restart();
  await display.settle();
  // Several parts of Tickstart ask for each of these.
  for (let asked = 0; asked < 2; asked++) {
    joinArcade(scene.physics.world);
    watchEdits(scene.map, () => {});
    onNewSound(game.sound, () => {});
    routeSounds(game.sound, () => undefined);
  }

  const byPart = {};
  for (const path of ownMethods(scene).filter((path) => !before.includes(path))) {
    const [part, name] = path.split('.');
    (byPart[part] ??= []).push(name);
  }
  for (const part in byPart) byPart[part] = byPart[part].sort().join(' ');
  expect(byPart).toEqual({
    beep: 'destroy isPlaying pause play resume stop',
    events: 'addListener off on once removeListener',
    input: `${Phaser.VERSION < '4' ? '' : 'onScenePause onSceneResume '}sortGameObjects update updatePoll`,
    json: 'get',
    key: 'onDown onUp',
    loop: 'actualFps delta frame lastTime now rawDelta startTime time',
    manager: 'add bootScene create processQueue queueOp',
    map: 'copy fill putTileAt putTileAtWorldXY putTilesAt randomize replaceByIndex setTileLocationCallback shuffle swapByIndex weightedRandomize',
    pointers: 'activePointer mousePointer',
    scale: 'updateScale',
    scene: 'step',
    sound: 'add',
    sys: 'init pause render resume sleep start step wake',
    textures: 'addCanvas addDynamicTexture checkKey create exists',
    tweens: 'getDelta update',
    world: 'collideObjects collideSpriteVsTilemapLayer update wrapObject',
  });

  const isTwice = (one) =>
    wraps.some((it) => it !== one && it.owner === one.owner && it.name === one.name);
  expect(wraps.length).toBeGreaterThan(50);
  expect(wraps.filter(isTwice).map(({ name }) => name)).toEqual([]);
});
