// Plays maps drawn as text, with 16 px tiles that have collision shapes.
import { afterEach, beforeEach } from 'vitest';
import { buildLevel, preloadLevel } from '../../../src/systems/kit/levels';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { VirtualDisplay } from '../../../tools/headless/display';
import { files } from '../../../tools/headless/files';
import { DIAGONAL, layer, pattern, png, project, property, SOLID } from '../../tools/tiled/maps';
import { tmx, X, Y } from '../../tools/tiled/maps';

export const RATES = [30, 60, 120];

const ticked = (name) => property(name, 'bool', true);

/** By sign: what the tileset says of a tile, and the polygons drawn on it. */
export const TILES = {
  '#': [SOLID],
  _: ['', '0,8 16,8 16,16 0,16'],
  '/': ['', '0,16 16,0 16,16'],
  a: ['', '0,16 16,8 16,16'],
  b: ['', '0,8 16,0 16,16 0,16'],
  s: ['', '8,16 16,0 16,16'], // too steep to walk
  '|': ['', '7,0 8,0 8,16 7,16'],
  o: ['', '5,2 11,2 15,8 11,14 5,14 1,8'],
  L: ['', '0,0 4,0 4,16 0,16', '4,12 16,12 16,16 4,16'],
  '~': ['', '-0.25,15.5 16.25,0.5 16,16 0,16'], // drawn by hand
  '-': [ticked('oneWay')],
  r: [ticked('one_way'), '0,16 16,0 16,16'],
  H: [ticked('ladder')],
  '^': [ticked('spikes'), '4,10 12,10 12,16 4,16'],
  ',': [''],
};

const signs = Object.keys(TILES);
const plain = Object.fromEntries(signs.map((sign, id) => [sign, id + 1]));

export const CELLS = {
  ...plain,
  '.': 0,
  '\\': plain['/'] + X,
  A: plain.a + X,
  B: plain.b + X,
  S: plain.s + X,
  '"': plain._ + Y,
  ']': plain._ + DIAGONAL,
  7: plain['/'] + Y, // ceilings
  F: plain['/'] + X + Y,
};

const tileset = `<tileset firstgid="1" name="shapes" tilewidth="16" tileheight="16">
  <image source="shapes.png"/>${Object.values(TILES)
    .map(([inner, ...polygons], id) => {
      const shapes = polygons.map((points) => `<object><polygon points="${points}"/></object>`);
      const group = shapes.length ? `<objectgroup>${shapes.join('')}</objectgroup>` : '';
      return `<tile id="${id}">${inner}${group}</tile>`;
    })
    .join('')}</tileset>`;

export const rows = (...lines) => lines.map((line) => [...line].map((sign) => CELLS[sign]));

export const drawn = (lines, fields = {}, inner = '') => layer(rows(...lines), fields, inner);

let game, display;

beforeEach(async () => {
  game = await project();
  game.write('levels/shapes.png', await png(16 * signs.length, 16, pattern));
});
afterEach(() => {
  display?.close();
  display = undefined;
  game.remove();
  files.clear();
});

/** `body` is a map's layers as XML, or the lines of its only one. */
export async function stage(body, { rate = 60, meter = 16, gravity = 900 } = {}) {
  display?.close();
  const xml = Array.isArray(body) ? drawn(body) : body;
  const [width, height] = xml.match(/width="(\d+)" height="(\d+)"/).slice(1);
  const size = { width, height, tilewidth: 16, tileheight: 16 };
  const { json, images } = await game.convert(tmx(xml, size, tileset));
  files.set('assets/levels/map.json', Buffer.from(json));
  for (const [name, bytes] of images) files.set(`assets/levels/${name}`, bytes);

  const scene = new FixedStepScene({ key: 'Test', fixedStep: { rate } });
  scene.preload = () => preloadLevel(scene, 'map');
  display = await VirtualDisplay.open({
    audio: { noAudio: true },
    physics: { default: 'arcade', arcade: { tileBias: meter, gravity: { y: gravity } } },
    scene,
  });
  await display.settle();
  const level = buildLevel(scene, 'map', meter);

  /** A box with the middle of its bottom at a place. */
  const box = (x, y, width = 10, height = 14) =>
    scene.physics.add.existing(scene.add.zone(x, y - height / 2, width, height));
  const hero = (...place) => {
    const made = box(...place);
    scene.physics.add.collider(made, level.walls);
    return made;
  };
  const run = (seconds, each = () => {}) => {
    for (let tick = 0; tick < seconds * rate; tick++) {
      each();
      scene.loop.advance(1);
    }
  };
  return { scene, level, box, hero, run };
}
