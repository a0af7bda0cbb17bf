// A small top-down game beside tests/game, whose rooms are drawn as text.
import { join } from 'node:path';
import { afterEach, beforeEach } from 'vitest';
import { Door, Entity, gameOptions, RoomScene, sortByFeet, Trigger } from '../../../src/systems';
import {
  levelHashes,
  levelNames,
  levelShapes,
} from '../../../src/systems/services/assets/manifest';
import { closeScreens } from '../../../src/systems/services/scenes/scenes';
import { collectAssets } from '../../../tools/assets/index.ts';
import { hashLevels } from '../../../tools/assets/levels.ts';
import { bootGame } from '../../../tools/headless';
import { files } from '../../../tools/headless/files';
import {
  attributes,
  layer,
  objects,
  pattern,
  png,
  project,
  SOLID,
  tmx,
} from '../../tools/tiled/maps';

export const { METER } = gameOptions;

/** Gid 1 is floor, 2 a wall, and 3 a tree, whose trunk is the middle of its lowest quarter. */
const TILESET = `<tileset firstgid="1" name="land" tilewidth="8" tileheight="8">
  <image source="land.png"/><tile id="1">${SOLID}</tile>
  <tile id="2"><objectgroup><object x="3" y="6" width="2" height="2"/></objectgroup></tile></tileset>`;

export const cells = (lines) => lines.map((line) => [...line].map((it) => ' .#T'.indexOf(it)));

export const room = (lines, things = '', over = '') =>
  tmx(
    layer(cells(lines)) + objects(things) + over,
    { width: lines[0].length, height: lines.length },
    TILESET,
  );

/** An object that fills a cell. */
export function thing(id, type, x, y, { name = '', ...properties } = {}) {
  const inner = Object.entries(properties).map(
    ([name, value]) => `<property${attributes({ name, value })}/>`,
  );
  const fields = { id, type, name, x: 8 * x, y: 8 * y, width: 8, height: 8 };
  return `<object${attributes(fields)}><properties>${inner.join('')}</properties></object>`;
}

class Player extends Entity {
  constructor(scene, at) {
    super(scene, at, 'gem', 1);
    this.setHitbox(0.6, 0.4, 0.2).setCollideWorldBounds();
  }

  update() {
    const { x, y } = this.scene.actions.direction('left', 'right', 'up', 'down');
    this.setVelocity(5 * METER * x, 5 * METER * y);
  }
}

class Chest extends Entity {
  constructor(scene, object) {
    super(scene, object, 'gem', 1, true);
    this.object = object;
  }

  update() {
    const { journey, player, actions } = this.scene;
    const isNear = Math.hypot(player.x - this.x, player.y - this.y) < 1.2 * METER;
    if (!journey || !isNear || !actions.pressed('rotate') || journey.remembers(this.object)) return;
    journey.remember(this.object);
    journey.data.coins += 5;
    journey.save();
  }
}

/** Flies east at a metre a tick. */
class Dart extends Entity {
  constructor(scene, object) {
    super(scene, object, 'gem', 0.1);
    this.setVelocityX(60 * METER);
  }
}

class Snare extends Trigger {
  onEnter(who) {
    who.setVelocity(0);
  }
}

export class Land extends RoomScene {
  create() {
    this.made = this.buildRoom({
      player: Player,
      door: Door,
      chest: Chest,
      trap: Trigger,
      dart: Dart,
      snare: Snare,
    });
    sortByFeet(this);
    this.physics.add.collider(this.player, this.level.walls);
    this.physics.add.collider(this.player, this.made.chest);
  }

  replayState() {
    return [this.journey?.data.coins ?? 0];
  }
}

let folder;
beforeEach(async () => (folder = await project()));
afterEach(() => folder.remove());

/** Converts these files, as a release of the game would. */
export async function buildLand(maps) {
  folder.remove();
  folder = await project();
  folder.write('levels/land.png', await png(24, 8, pattern));
  for (const [name, text] of Object.entries(maps)) folder.write(`levels/${name}`, text);
  return collectAssets(join(folder.assets, '../..'));
}

/** Makes what `buildLand` gave the game's levels, in place of any before. Returns the scene. */
export async function useLand(assets, journey) {
  const display = await bootGame();
  const { game } = display;
  closeScreens(game);
  await display.settle();
  for (const [address, bytes] of assets) files.set(address, bytes);
  for (const key of game.cache.tilemap.getKeys()) game.cache.tilemap.remove(key);
  const { hashes, shapes } = hashLevels(assets);
  levelHashes.clear();
  for (const [name, hash] of hashes) levelHashes.set(name, hash);
  for (const [name, shape] of shapes) levelShapes.set(name, shape);
  levelNames.splice(0, Infinity, ...levelHashes.keys());

  gameOptions.roles.play = 'Land';
  const scene = game.scene.getScene('Land') ?? game.scene.add('Land', Land);
  return Object.assign(scene, { journey });
}

export const land = async (maps, journey) => useLand(await buildLand(maps), journey);

/** The room, and the middle of the player's body in metres. */
export const whereIs = ({ scene: { level, player } }) => [
  level.name,
  ...[player.body.x + player.body.width / 2, player.body.y + player.body.height / 2].map(
    (it) => Math.round((100 * it) / METER) / 100,
  ),
];
